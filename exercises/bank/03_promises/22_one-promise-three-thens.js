const price = Promise.resolve(5);

price
  .then((n) => n * 2)
  .then((n) => console.log('x' + n));
price.then((n) => console.log('y' + n));
price.then((n) => console.log('z' + (n + 1)));
