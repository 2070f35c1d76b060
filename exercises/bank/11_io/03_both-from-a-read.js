const fs = require('fs');

fs.readFile(__filename, () => {
  setTimeout(() => console.log('tuna'), 0);
  setImmediate(() => console.log('crab'));
  console.log('net');
});
