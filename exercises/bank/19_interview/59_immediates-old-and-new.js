function task(name) {
  console.log(name);
  Promise.resolve().then(() => console.log(name + '-then'));
  process.nextTick(() => console.log(name + '-tick'));
}

setImmediate(() => {
  task('x');
  setImmediate(() => console.log('z'));
});

setImmediate(() => task('y'));

console.log('main');
