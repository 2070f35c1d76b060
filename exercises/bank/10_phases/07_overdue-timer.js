setImmediate(() => console.log('bus'));
setTimeout(() => console.log('cab'), 5);

const until = Date.now() + 50;
while (Date.now() < until);
console.log('rain');
