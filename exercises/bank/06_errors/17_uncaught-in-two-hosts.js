setTimeout(() => {
  Promise.resolve().then(() => console.log('smoke'));
  console.log('spark');
  throw new Error('fire');
}, 0);

setTimeout(() => console.log('ash'), 40);
