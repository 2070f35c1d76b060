// hosts: browser
let second;
requestAnimationFrame(() => {
  console.log('first');
  queueMicrotask(() => { cancelAnimationFrame(second); requestAnimationFrame(() => console.log('next frame')); });
  throw new Error('drawing failed');
});
second = requestAnimationFrame(() => console.log('second'));
requestAnimationFrame(() => console.log('third', second));
addEventListener('error', e => { e.preventDefault(); console.log('error', e.error.message); });
setTimeout(() => console.log('timer'), 150);
