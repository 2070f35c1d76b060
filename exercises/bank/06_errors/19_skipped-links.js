Promise.reject(new Error('oops'))
  .then(() => console.log('sew'))
  .then(() => console.log('hem'))
  .catch((error) => console.log(error.message));

Promise.resolve()
  .then(() => console.log('cut'))
  .then(() => console.log('pin'))
  .then(() => console.log('iron'));
