const answer = new Promise((resolve, reject) => {
  setTimeout(() => {
    console.log('timer');
    resolve('late');
  }, 0);
  resolve('yes');
  reject(new Error('no'));
  console.log('executor');
});

answer
  .then((value) => console.log('then', value))
  .catch((error) => console.log('catch', error.message));

setTimeout(() => {
  answer.then((value) => console.log('again', value));
}, 100);
