console.log('boot');

setImmediate(() => {
  console.log('listen');
  process.nextTick(() => console.log('ready'));
});

new Promise((resolve) => {
  console.log('config');
  resolve();
}).then(() => console.log('routes'));

process.nextTick(() => {
  console.log('logger');
  setImmediate(() => console.log('health'));
});

console.log('banner');
