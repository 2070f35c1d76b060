requestAnimationFrame(() => {
  Promise.resolve()
    .then(() => console.log('dry'))
    .then(() => console.log('sand'));
  console.log('oil');
});

requestAnimationFrame(() => console.log('wax'));
