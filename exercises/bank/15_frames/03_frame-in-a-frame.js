requestAnimationFrame(() => {
  requestAnimationFrame(() => console.log('jump'));
  console.log('duck');
});

requestAnimationFrame(() => console.log('run'));
