requestIdleCallback(() => {
  requestIdleCallback(() => console.log('dust'));
  Promise.resolve().then(() => console.log('mop'));
  console.log('tidy');
});
requestIdleCallback(() => console.log('iron'));

queueMicrotask(() => console.log('cook'));
