const fs = require('fs');

fs.readFile(__filename, () => {
  setTimeout(() => console.log('kite'), 5);

  const until = Date.now() + 50;
  while (Date.now() < until);

  setImmediate(() => console.log('ball'));
  process.nextTick(() => console.log('rope'));
});
