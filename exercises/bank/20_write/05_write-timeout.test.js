const { test } = require('node:test');
const { choose, later, after, failAfter, expectValue, expectError, expectNoTimers, errorLike } = require('loopquiz');
const { withTimeout } = require('./write-timeout.js');

const timeout = () => errorLike(new Error('timeout'));

test('It gives the value of a promise that is in time', { zh: 'Promise 按时兑现，就得到它的值' }, () => {
  const value = choose('a', undefined, 0, 'timeout', new Error('only a value'));
  expectValue(withTimeout(after(100, value), 200), value, 100);
});

test('It rejects as a promise that is in time does', { zh: 'Promise 按时被拒绝，就以同样的原因拒绝' }, () => {
  const reason = choose(new Error('failed'), undefined);
  expectError(withTimeout(failAfter(100, reason), 200), reason, 100);
});

test("Otherwise it rejects after ms with Error('timeout')", { zh: "否则在 ms 毫秒后以 Error('timeout') 拒绝" }, () => {
  const ms = choose(200, 0, 5000);
  expectError(withTimeout(after(ms + 100, 'late'), ms), timeout(), ms);
});

test('It times out on a promise that never settles', { zh: 'Promise 永不敲定时也会超时' }, () => {
  const never = new Promise(() => {});
  expectError(withTimeout(never, 130), timeout(), 130);
  expectError(withTimeout(never, 70), timeout(), 70);
  later(150, expectNoTimers);
});

test('A rejection that comes too late is handled', { zh: '超时之后才到的拒绝也要有人处理' }, () => {
  expectError(withTimeout(failAfter(300, new Error('late')), 200), timeout(), 200);
});

test('No timer is left after a success', { zh: '成功后不留下定时器' }, () => {
  expectValue(withTimeout(choose(() => after(100, 'a'), () => Promise.resolve('a'))(), 500), 'a');
  later(120, expectNoTimers);
});

test('No timer is left after a failure', { zh: '失败后不留下定时器' }, () => {
  const error = new Error('failed');
  expectError(withTimeout(choose(() => failAfter(100, error), () => Promise.reject(error))(), 500), error);
  later(120, expectNoTimers);
});

test('Calls that overlap are independent', { zh: '同时进行的调用互不影响' }, () => {
  const quick = () => expectValue(withTimeout(after(100, 'quick'), 400), 'quick', 100);
  const slow = () => expectError(withTimeout(after(600, 'slow'), 200), timeout(), 200);
  for (const start of choose([quick, slow], [slow, quick])) start();
  later(250, expectNoTimers);
  later(300, () => expectValue(withTimeout(after(150, 'later'), 200), 'later', 450));
});
