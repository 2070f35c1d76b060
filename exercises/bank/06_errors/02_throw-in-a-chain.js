Promise.resolve()
  .then(() => {
    throw new Error('flat');
  })
  .then(() => console.log('ride'))
  .catch((error) => console.log(error.message))
  .then(() => console.log('walk'));

console.log('bike');
