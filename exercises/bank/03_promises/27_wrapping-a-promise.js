const ready = Promise.resolve();

new Promise((resolve) => resolve(ready)).then(() => console.log('wrap'));
Promise.resolve(ready).then(() => console.log('cast'));

ready
  .then(() => console.log('do'))
  .then(() => console.log('re'))
  .then(() => console.log('mi'));
