setTimeout(() => console.log('red'), 0);
queueMicrotask(() => console.log('teal'));
Promise.resolve().then(() => console.log('blue'));
queueMicrotask(() => console.log('pink'));

console.log('grey');
