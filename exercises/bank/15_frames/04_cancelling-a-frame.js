let fade;

requestAnimationFrame(() => {
  cancelAnimationFrame(fade);
  fade = requestAnimationFrame(() => console.log('glow'));
  console.log('spin');
});

fade = requestAnimationFrame(() => console.log('dim'));
requestAnimationFrame(() => console.log('zoom'));
