setImmediate(() => {
  process.nextTick(() => console.log('cub'));
  console.log('bear');
});

setTimeout(() => {
  Promise.resolve().then(() => console.log('pup'));
  console.log('wolf');
}, 0);
