Promise.resolve()
  .then(() => {
    console.log('seed');
    return Promise.resolve('rose');
  })
  .then((flower) => console.log(flower));

Promise.resolve()
  .then(() => console.log('mud'))
  .then(() => console.log('rain'))
  .then(() => console.log('sun'))
  .then(() => console.log('bee'));
