const alarm = setTimeout(() => console.log('ring'), 10);
setTimeout(() => console.log('yawn'), 40);

const until = Date.now() + 80;
while (Date.now() < until);

clearTimeout(alarm);
console.log('snore');
