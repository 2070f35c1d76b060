new Promise((resolve) => {
  console.log('ant');
  resolve();
})
  .then(() => {
    new Promise((resolve) => {
      console.log('owl');
      resolve();
    })
      .then(() => {
        Promise.resolve().then(() => console.log('elk'));
        console.log('cod');
      })
      .then(() => console.log('yak'));
  })
  .then(() => console.log('fox'))
  .then(() => console.log('bee'));
console.log('hen');
