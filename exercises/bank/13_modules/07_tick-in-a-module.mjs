// This file is an ES module.
process.nextTick(() => console.log('nail'));

Promise.resolve()
  .then(() => console.log('bolt'))
  .then(() => console.log('nut'));

console.log('saw');
