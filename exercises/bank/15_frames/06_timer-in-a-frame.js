requestAnimationFrame(() => {
  setTimeout(() => console.log('bell'), 0);
  const until = performance.now() + 30;
  while (performance.now() < until);
  console.log('horn');
});

requestAnimationFrame(() => {
  queueMicrotask(() => console.log('harp'));
  console.log('tuba');
});
