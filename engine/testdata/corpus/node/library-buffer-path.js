const path = require('path');
const b = Buffer.from('héllo 微');
console.log(b, b.length, b.toString(), `${b}`, b.toString('hex'), b.toString('base64'), b.toString('utf8', 1, 2), JSON.stringify(Buffer.from([1, 257])));
console.log(Buffer.concat([b.slice(0, 1), Buffer.from('6869', 'hex'), Buffer.from('IQ==', 'base64')]).toString(), Buffer.alloc(5, 'ab'), Buffer.alloc(51));
b.slice(0, 1)[0] = 72;
console.log(b.indexOf('l'), b.includes(72), b.equals(Buffer.from(b)), Buffer.isBuffer(b.subarray(1)), Buffer.isBuffer('x'), b instanceof Uint8Array, Buffer.byteLength('微'));
const { TextEncoder, TextDecoder } = require('util');
console.log(new TextEncoder().encode('hi').length, new TextDecoder().decode(b));
for (const p of ['', '/', 'a', '/a', 'a/', '/a/b.txt', 'a//b/../.c', '../..', '.a.b/', 'a.']) {
  console.log(JSON.stringify([path.normalize(p), path.join(p, 'x/'), path.dirname(p), path.basename(p), path.basename(p, '.txt'), path.extname(p), path.isAbsolute(p), path.resolve('/r', p)]));
}
console.log(path.basename(__filename), path.resolve('x') === path.join(__dirname, 'x'));
