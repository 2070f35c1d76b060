// race
const crypto = require('crypto');
for (const n of [1, 2, 3]) {
  crypto.pbkdf2('a', 'b', 100, 16, 'sha256', () => {
    console.log('hash', n);
    if (n === 1) setImmediate(() => console.log('immediate'));
  });
}
