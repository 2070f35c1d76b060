const fs = require('fs');

fs.stat(__filename, () => console.log('disk'));

const end = Date.now() + 100;
while (Date.now() < end) {}

Promise.resolve().then(() => console.log('note'));
console.log('sums');
