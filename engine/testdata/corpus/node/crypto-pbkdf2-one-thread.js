process.env.UV_THREADPOOL_SIZE = 1;
const crypto = require('crypto');
crypto.pbkdf2('a', 'b', 60000, 16, 'sha512', (error, key) => console.log('slow', error, key));
crypto.pbkdf2('a', 'b', 1, 16, 'sha512', () => console.log('fast'));
process.nextTick(() => console.log('tick'));
