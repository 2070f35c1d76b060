const reply = new Promise((resolve, reject) => {
  setTimeout(() => resolve('data'), 50);
  setTimeout(() => {
    console.log('alarm');
    reject(new Error('timeout'));
  }, 100);
});

setTimeout(() => {
  reply
    .then((value) => console.log(value))
    .catch((error) => console.log(error.message));
}, 200);
