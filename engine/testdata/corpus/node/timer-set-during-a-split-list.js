// race
setTimeout(() => {
  console.log('a');
  setTimeout(() => console.log('nested'), 0);
}, 0);
console.log('main');
setTimeout(() => {
  console.log('b');
  setImmediate(() => console.log('immediate'));
}, 0);
console.log('end');
