// hosts: browser
// race
fetch('/data.json').then(() => console.log('response'));
setTimeout(() => console.log('timeout'));
const until = Date.now() + 100;
while (Date.now() < until);
console.log('free');
