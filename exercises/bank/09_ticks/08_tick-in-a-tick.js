Promise.resolve().then(() => console.log('swan'));

process.nextTick(() => {
  process.nextTick(() => console.log('crow'));
  console.log('duck');
});

process.nextTick(() => console.log('wren'));
