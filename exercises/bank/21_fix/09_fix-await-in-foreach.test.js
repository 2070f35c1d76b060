const { test } = require('node:test');
const { choose, after, failAfter, spy, oneAtATime, expectOrder, expectValue, expectError } = require('loopquiz');
const { uploadAll } = require('./fix-await-in-foreach.js');

const error = new Error('offline');

test('It gives the total when all are uploaded', { zh: '全部上传完后得到总字节数' }, () => {
  const files = choose(['a', 'bcd'], ['ab', 'ab', 'cdefg'], []);
  expectValue(uploadAll(files, spy('upload', (file) => after(30 * file.length, file.length))), files.join('').length);
});

test('Files go one at a time, in order', { zh: '按顺序一次上传一个文件' }, () => {
  const ms = choose(300, 50);
  const upload = oneAtATime('upload', (file) => after(file === 'a' ? ms : 100, 1));
  uploadAll(['a', 'b', 'c'], upload);
  expectOrder(upload, ['a'], ['b'], ['c']);
});

test('A failure rejects, and stops the rest', { zh: '失败时拒绝，不再上传其余文件' }, () => {
  const upload = spy('upload', (file) => (file === 'b' ? failAfter(50, error) : after(100, 1)));
  expectError(uploadAll(['a', 'b', 'c'], upload), error);
  expectOrder(upload, ['a'], ['b']);
});
