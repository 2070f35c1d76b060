const { test } = require('node:test');
const { choose, later, spy, expectCalls, expectValue } = require('loopquiz');
const { sleep } = require('./write-sleep.js');

test('The promise is fulfilled after ms', { zh: 'ms 毫秒后 Promise 兑现' }, () => {
  const ms = choose(100, 0, 2500);
  expectValue(sleep(ms), undefined, ms);
});

test('It gives the value', { zh: '得到传入的值' }, () => {
  const value = choose('tea', 0, [1, 2]);
  expectValue(sleep(100, value), value, 100);
});

test('Other code runs in the meantime', { zh: '等待期间其他代码照常运行' }, () => {
  const other = spy('other');
  later(50, other);
  expectValue(sleep(200, 'slow'), 'slow', 200);
  expectValue(sleep(100, 'quick'), 'quick', 100);
  expectCalls(other, [50]);
});
