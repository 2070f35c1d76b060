Promise.resolve(1)
  .then((n) => {
    console.log('a', n);
    return n + 1;
  })
  .then(10)
  .then((n) => {
    console.log('b', n);
  })
  .then((n) => {
    console.log('c', n);
    throw new Error('boom');
  })
  .catch(() => 5)
  .then((n) => console.log('d', n));

setTimeout(() => console.log('e'), 0);
console.log('f');
