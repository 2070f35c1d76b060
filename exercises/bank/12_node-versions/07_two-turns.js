setImmediate(() => {
  console.log('sow');
  Promise.resolve().then(() => console.log('hoe'));
  setImmediate(() => console.log('reap'));
});

Promise.resolve().then(() => {
  process.nextTick(() => console.log('dig'));
});
