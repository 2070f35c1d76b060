Promise.all([Promise.resolve(1), 2]).then(() => console.log('pair'));
Promise.all([]).then(() => console.log('none'));

Promise.resolve()
  .then(() => console.log('hop'))
  .then(() => console.log('skip'));
