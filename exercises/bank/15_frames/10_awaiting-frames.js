const frame = () => new Promise((done) => requestAnimationFrame(done));

async function blink() {
  await frame();
  console.log('on');
  await frame();
  console.log('off');
}

requestAnimationFrame(() => {
  requestAnimationFrame(() => console.log('pan'));
});
blink();
requestAnimationFrame(() => {
  console.log('tilt');
  requestAnimationFrame(() => console.log('cut'));
});
