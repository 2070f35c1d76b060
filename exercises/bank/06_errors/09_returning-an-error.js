Promise.reject(new Error('leak'))
  .catch((error) => {
    console.log(error.message);
    return new Error('flood');
  })
  .then(
    (value) => console.log('dry', value.message),
    (error) => console.log('wet', error.message),
  );
