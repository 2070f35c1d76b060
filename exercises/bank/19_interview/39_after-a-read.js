const fs = require('fs');

async function report() {
  console.log('A');
  await null;
  console.log('B');
}

fs.readFile(__filename, () => {
  setTimeout(() => console.log('C'), 0);
  setImmediate(() => {
    console.log('D');
    process.nextTick(() => console.log('E'));
  });
  report();
  process.nextTick(() => console.log('F'));
});

process.nextTick(() => console.log('G'));
console.log('H');
