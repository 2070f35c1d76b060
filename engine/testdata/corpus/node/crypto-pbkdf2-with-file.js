// race
require('crypto').pbkdf2('a', 'b', 100, 16, 'sha256', () => {
  console.log('hash');
  setImmediate(() => console.log('immediate'));
});
require('fs').stat(__filename, () => console.log('stat'));
setTimeout(() => console.log('timeout'), 2);
