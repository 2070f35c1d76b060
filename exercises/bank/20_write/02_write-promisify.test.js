const { test } = require('node:test');
const { choose, later, expectValue, expectError } = require('loopquiz');
const { promisify } = require('./write-promisify.js');

const error = new Error('failed');

test('It gives the value that the callback gets', { zh: '得到回调收到的值' }, () => {
  const [none, value] = choose([null, 'a'], [undefined, 0]);
  expectValue(promisify((done) => later(100, () => done(none, value)))(), value, 100);
});

test('It rejects with the error that the callback gets', { zh: '以回调收到的错误拒绝' }, () => {
  expectError(promisify((done) => later(100, () => done(error, 'partial')))(), error, 100);
});

test('fn gets the arguments, and then the callback', { zh: 'fn 先收到各个参数，最后是回调' }, () => {
  const args = choose(['a', 'b'], [], [[1], undefined, 3]);
  const echo = promisify((...given) => given.pop()(null, given));
  expectValue(echo(...args), args);
});

test('fn gets the this of the call', { zh: 'fn 的 this 是调用时的 this' }, () => {
  const getName = promisify(function (done) {
    done(null, this?.name);
  });
  expectValue({ name: 'disk', getName }.getName(), 'disk');
});

test('A throw from fn rejects', { zh: 'fn 抛出异常时 Promise 被拒绝' }, () => {
  const broken = promisify(() => {
    throw error;
  });
  expectError(broken(), error);
});

test('Each call has its own promise', { zh: '每次调用都有自己的 Promise' }, () => {
  const echo = promisify((ms, value, done) => later(ms, () => done(null, value)));
  expectValue(echo(choose(300, 100), 'a'), 'a');
  expectValue(echo(200, 'b'), 'b');
});
