const { test } = require('node:test');
const { choose, later, after, failAfter, spy, expectCalls, expectValue, expectError } = require('loopquiz');
const { rateLimit } = require('./write-rate-limit.js');

const error = new Error('failed');
function callAt(limited, times) {
  for (const [name, ms] of Object.entries(times)) later(ms, () => limited(name));
}

test('Each call gives the result of fn for its arguments', { zh: '每次调用得到 fn 对这些参数的结果' }, () => {
  const limited = rateLimit((a, b) => after(30, a + b), 1, 100);
  expectValue(limited(1, 2), 3, 30);
  expectValue(limited(3, 4), 7, 130);
});

test('Calls beyond the count wait, in order', { zh: '超出次数的调用按顺序等待' }, () => {
  const fn = spy('fn');
  callAt(rateLimit(fn, 2, 100), { a: 0, b: 20, c: 40, d: 60, e: 80 });
  expectCalls(fn, [0, 'a'], [20, 'b'], [100, 'c'], [120, 'd'], [200, 'e']);
});

test('A call made just as a waiting one starts waits its turn', { zh: '在等待的调用刚开始时发起的调用也要排队' }, () => {
  const fn = spy('fn', (name) => void (name === 'c' && limited('e')));
  const limited = rateLimit(fn, 2, 100);
  callAt(limited, { a: 0, b: 0, c: 0, d: 0 });
  expectCalls(fn, [0, 'a'], [0, 'b'], [100, 'c'], [100, 'd'], [200, 'e']);
});

test('The limit holds in any stretch of ms', { zh: '任意连续 ms 毫秒内都不超过上限' }, () => {
  const fn = spy('fn');
  callAt(rateLimit(fn, 2, 100), { a: 0, b: 80, c: 120, d: 140, e: 500, f: 530, g: 560 });
  expectCalls(fn, [0, 'a'], [80, 'b'], [120, 'c'], [180, 'd'], [500, 'e'], [530, 'f'], [600, 'g']);
});

test('Only starts count, not how long fn takes', { zh: '只看开始的时间，与 fn 耗时多久无关' }, () => {
  const ms = choose(30, 450);
  const fn = spy('fn', () => after(ms));
  callAt(rateLimit(fn, 1, 100), { a: 0, b: 0, c: 0 });
  expectCalls(fn, [0, 'a'], [100, 'b'], [200, 'c']);
});

test('A failure reaches its caller, and counts as a start', { zh: '失败会传给调用者，同样算一次开始' }, () => {
  const throws = () => {
    throw error;
  };
  const fails = choose(() => failAfter(30, error), throws);
  const limited = rateLimit((name) => (name === 'c' ? name : fails()), 1, 100);
  expectError(limited('a'), error);
  expectError(limited('b'), error);
  expectValue(limited('c'), 'c', 200);
});
