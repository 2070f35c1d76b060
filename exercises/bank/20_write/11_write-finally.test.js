const { test } = require('node:test');
const assert = require('node:assert');
const { choose, after, failAfter, spy, expectCalls, expectValue, expectError, forbid } = require('loopquiz');

forbid(Promise.prototype, 'finally');
const { promiseFinally } = require('./write-finally.js');

const [error, other] = [new Error('failed'), new Error('cleanup failed')];
const either = () => choose(() => after(100, 'a'), () => failAfter(100, error))();

test('The callback runs once when the promise is fulfilled, and the value is kept', { zh: 'Promise 兑现时回调运行一次，值保持不变' }, () => {
  const callback = spy('callback', () => 'ignored');
  expectValue(promiseFinally(after(100, 'a'), callback), 'a', 100);
  expectCalls(callback, [100]);
});

test('The callback runs once when the promise rejects, and the reason is kept', { zh: 'Promise 被拒绝时回调运行一次，原因保持不变' }, () => {
  const [callback, reason] = [spy('callback', () => 'ignored'), choose(error, undefined)];
  expectError(promiseFinally(failAfter(100, reason), callback), reason, 100);
  expectCalls(callback, [100]);
});

test('The callback gets no arguments', { zh: '回调不接收任何参数' }, () => {
  promiseFinally(either(), (...args) => assert.deepStrictEqual(args, [])).catch(() => {});
});

test('It waits for a promise that the callback returns', { zh: '等待回调返回的 Promise' }, () => {
  expectValue(promiseFinally(after(100, 'a'), () => after(150, 'ignored')), 'a', 250);
  expectError(promiseFinally(failAfter(50, error), () => after(150, 'ignored')), error, 200);
});

test('A failure of the callback replaces the result', { zh: '回调失败时，以它的错误取代原来的结果' }, () => {
  const throws = () => {
    throw other;
  };
  const callback = spy('callback', choose(throws, () => failAfter(50, other)));
  expectError(promiseFinally(either(), callback), other);
  expectCalls(callback, [100]);
});
