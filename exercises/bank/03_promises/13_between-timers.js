setTimeout(() => {
  console.log('cat');
  Promise.resolve()
    .then(() => console.log('purr'))
    .then(() => console.log('nap'));
}, 0);

setTimeout(() => console.log('dog'), 0);
