setTimeout(() => console.log('stew'), 30);

const until = performance.now() + 80;
while (performance.now() < until);

setTimeout(() => console.log('salad'), 0);
console.log('chop');
