setImmediate(() => {
  setImmediate(() => console.log('moss'));
  console.log('bark');
});

setImmediate(() => console.log('root'));
setTimeout(() => console.log('leaf'), 60);
