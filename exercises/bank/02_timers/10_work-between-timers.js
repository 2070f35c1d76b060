setTimeout(() => console.log('soup'), 100);

const until = Date.now() + 90;
while (Date.now() < until);

setTimeout(() => console.log('toast'), 50);
console.log('chop');
