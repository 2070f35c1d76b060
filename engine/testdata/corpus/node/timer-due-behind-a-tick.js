// race
setTimeout(() => {
  console.log('first');
  process.nextTick(() => setImmediate(() => console.log('immediate')));
}, 10);
setTimeout(() => console.log('second'), 11);
