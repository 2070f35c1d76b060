// hosts: browser
requestAnimationFrame(async () => {
  console.log('one');
  await null;
  requestAnimationFrame(() => console.log('three'));
});
requestAnimationFrame(time => console.log('two', typeof time, time > 0));
try { requestAnimationFrame('code'); } catch (e) { console.log(e.name); }
console.log(requestAnimationFrame(() => {}), setTimeout(() => {}), requestIdleCallback(() => {}));
