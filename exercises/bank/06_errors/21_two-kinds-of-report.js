const show = (error) => console.log(error.message);
addEventListener('error', (event) => show(event.error));
addEventListener('unhandledrejection', (event) => show(event.reason));

Promise.resolve().then(() => {
  throw new Error('mud');
});
queueMicrotask(() => {
  throw new Error('ice');
});
queueMicrotask(() => console.log('sand'));
