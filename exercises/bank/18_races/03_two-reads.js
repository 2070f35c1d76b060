const fs = require('fs');

fs.readFile(__filename, () => console.log('east'));
fs.readFile(__filename, () => console.log('west'));

console.log('go');
