const { test } = require('node:test');
const { choose, later, spy, expectCalls, expectOrder, errorLike } = require('loopquiz');
const { readJSON } = require('./fix-callback-throw.js');

const error = new Error('no such file');
const reading = (...result) => (done) => later(100, () => done(...result));

test('The callback gets the parsed value', { zh: '回调收到解析后的值' }, () => {
  const [callback, value] = [spy('callback'), choose({ size: 1 }, [0])];
  readJSON(reading(null, JSON.stringify(value)), callback);
  expectCalls(callback, [100, null, value]);
});

test('The callback gets the error of a read that fails', { zh: '读取失败时，回调收到这个错误' }, () => {
  const callback = spy('callback');
  readJSON(reading(error), callback);
  expectCalls(callback, [100, error]);
});

test('The callback gets the error of text that is not JSON', { zh: '内容不是 JSON 时，回调收到解析错误' }, () => {
  const callback = spy('callback');
  readJSON(reading(null, '{"size":'), callback);
  expectCalls(callback, [100, errorLike(new SyntaxError())]);
});

test('The callback is called once, even if it throws', { zh: '即使回调抛出异常，也只调用一次' }, () => {
  const callback = spy('callback', () => {
    throw new Error('a bug in the callback');
  });
  const read = (done) =>
    later(100, () => {
      try {
        done(null, '1');
      } catch {}
    });
  readJSON(read, callback);
  expectOrder(callback, [null, 1]);
});
