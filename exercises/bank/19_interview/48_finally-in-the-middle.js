Promise.resolve('gold')
  .finally(() => {
    console.log('polish');
    return 'tin';
  })
  .then((metal) => console.log(metal));

Promise.reject(new Error('rust'))
  .then(() => console.log('shine'))
  .catch((error) => {
    console.log(error.message);
    return new Error('dent');
  })
  .then((value) => console.log('kept', value.message))
  .catch((error) => console.log('lost', error.message));

console.log('forge');
