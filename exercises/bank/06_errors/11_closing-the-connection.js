function disconnect() {
  console.log('close');
  return 'done';
}

Promise.reject(new Error('denied'))
  .finally(disconnect)
  .then((result) => console.log(result))
  .catch((error) => console.log(error.message));
