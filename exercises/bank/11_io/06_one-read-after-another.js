const fs = require('fs');

setTimeout(() => console.log('dusk'), 300);

fs.readFile(__filename, () => {
  fs.readFile(__filename, () => console.log('tail'));
  setImmediate(() => console.log('wing'));
  console.log('beak');
});
