const fs = require('fs');
const read = require('util').promisify(fs.readFile);

async function main() {
  await read(__filename);
  setTimeout(() => console.log('mars'), 0);
  setImmediate(() => console.log('moon'));
  process.nextTick(() => console.log('sun'));
  Promise.resolve().then(() => console.log('star'));
}

main();
