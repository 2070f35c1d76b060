const crypto = require('crypto');
for (const name of ['md5', 'sha1', 'SHA256', 'sha384', 'sha512']) {
  console.log(crypto.createHash(name).update('事件').update(Buffer.from([1, 2])).digest('hex'));
}
console.log(crypto.createHash('md5').update('6869', 'hex').digest('base64'), crypto.createHash('md5').digest());
console.log(crypto.createHmac('sha256', 'secret').update('body').digest('hex'));
console.log(crypto.pbkdf2Sync('a', Buffer.from('b'), 10, 40, 'sha1').toString('hex'), typeof crypto.randomUUID);
