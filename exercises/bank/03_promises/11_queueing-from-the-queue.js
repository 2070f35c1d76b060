const defer = (job) => Promise.resolve().then(job);

defer(() => {
  defer(() => console.log('salt'));
  console.log('soup');
});

defer(() => console.log('rice'));
