function hideSpinner() {
  console.log('hide');
  return 'hidden';
}

Promise.resolve('photo')
  .finally(hideSpinner)
  .then((result) => console.log(result));
