addEventListener('error', (event) => console.log(event.error.message));
addEventListener('unhandledrejection', (event) => console.log(event.reason.message));

Promise.resolve().then(() => {
  throw new Error('mud');
});
queueMicrotask(() => {
  throw new Error('ice');
});
queueMicrotask(() => console.log('sand'));
