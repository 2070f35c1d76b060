Promise.resolve()
  .then(() => {
    process.nextTick(() => console.log('fork'));
    console.log('soup');
  })
  .then(() => console.log('fish'))
  .then(() => console.log('cake'));
