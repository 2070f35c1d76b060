function block(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}

setTimeout(() => console.log('owl'), 50);

new Promise((resolve) => {
  console.log('fox');
  block(100);
  resolve();
}).then(() => {
  console.log('elk');
  block(100);
  queueMicrotask(() => console.log('bee'));
});

setTimeout(() => console.log('ant'), 250);
console.log('cat');
