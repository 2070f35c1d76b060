Promise.resolve('hay')
  .finally(() => {
    console.log('tidy');
    return 'mud';
  })
  .then((value) => console.log(value));

Promise.resolve()
  .then(() => console.log('cow'))
  .then(() => console.log('pig'))
  .then(() => console.log('hen'))
  .then(() => console.log('ram'));
