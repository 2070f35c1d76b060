setImmediate(() => {
  console.log('aim');
  process.nextTick(() => {
    clearImmediate(shot);
    console.log('stop');
  });
});

const shot = setImmediate(() => console.log('bang'));
