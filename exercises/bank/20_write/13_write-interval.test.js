const { test } = require('node:test');
const { choose, later, spy, expectCalls, expectNoTimers, forbid } = require('loopquiz');

forbid(globalThis, 'setInterval');
const { repeat } = require('./write-interval.js');

test('fn runs every ms, until it is stopped', { zh: 'fn 每隔 ms 毫秒运行一次，直到被停止' }, () => {
  const [fn, ms] = [spy('fn'), choose(100, 700)];
  later(3 * ms + 50, repeat(fn, ms));
  expectCalls(fn, [ms], [2 * ms], [3 * ms]);
});

test('It can be stopped before the first call', { zh: '第一次调用之前也可以停止' }, () => {
  const fn = spy('fn');
  later(choose(0, 50), repeat(fn, 100));
  expectCalls(fn);
});

test('No timer is left once it is stopped', { zh: '停止之后不留下定时器' }, () => {
  later(150, repeat(() => {}, 100));
  later(170, expectNoTimers);
});

test('fn may stop it', { zh: 'fn 里可以停止它' }, () => {
  let calls = 0;
  const fn = spy('fn', () => void (++calls === 2 && stop()));
  const stop = repeat(fn, 100);
  later(250, expectNoTimers);
  expectCalls(fn, [100], [200]);
});

test('Each repeat is independent', { zh: '每个 repeat 互不影响' }, () => {
  const [one, two] = [spy('one'), spy('two')];
  later(150, repeat(one, 100));
  later(300, repeat(two, 130));
  expectCalls(one, [100]);
  expectCalls(two, [130], [260]);
});
