setImmediate(() => {
  console.log('cat');
  Promise.resolve().then(() => console.log('milk'));
});

setImmediate(() => console.log('dog'));
