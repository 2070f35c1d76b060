const fs = require('fs');
let cached;

function load(done) {
  if (cached) return process.nextTick(done, 'warm');
  fs.readFile(__filename, (error, data) => {
    cached = data;
    done('cold');
  });
}

load((how) => {
  setImmediate(() => console.log('idle'));
  Promise.resolve().then(() => console.log('show'));
  load(console.log);
  console.log(how);
});
