const crypto = require('crypto');
crypto.pbkdf2('a', 'b', 300000, 16, 'sha512', () => console.log('slow'));
crypto.pbkdf2('a', 'b', 1, 16, 'sha512', () => {
  console.log('fast');
  setImmediate(() => console.log('immediate'));
  setTimeout(() => console.log('timeout'));
});
