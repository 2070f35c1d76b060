setTimeout(() => console.log('owl'), 0);
Promise.resolve().then(() => console.log('lark'));

console.log('hen');
await null;
console.log('dove');
