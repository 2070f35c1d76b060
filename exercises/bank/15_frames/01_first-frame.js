requestAnimationFrame(() => console.log('ink'));

Promise.resolve().then(() => console.log('pen'));

console.log('pad');
