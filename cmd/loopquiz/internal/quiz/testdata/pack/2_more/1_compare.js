setImmediate(() => {
  console.log('one');
  process.nextTick(() => console.log('tick'));
});
setImmediate(() => console.log('two'));
