const fs = require('fs');

fs.readFile(__filename, () => console.log('book'));
Promise.resolve().then(() => console.log('lamp'));

fs.readFileSync(__filename);
console.log('note');
