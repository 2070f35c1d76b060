const fs = require('fs');

fs.stat(__filename, () => {
  setTimeout(() => console.log('gold'), 0);
  setImmediate(() => {
    process.nextTick(() => console.log('lead'));
    console.log('iron');
  });
  Promise.resolve().then(() => console.log('tin'));
  process.nextTick(() => console.log('zinc'));
});
