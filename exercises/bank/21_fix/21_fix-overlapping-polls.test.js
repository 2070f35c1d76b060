const { test } = require('node:test');
const { choose, later, after, failAfter, spy, expectCalls, expectNoTimers } = require('loopquiz');
const { watch } = require('./fix-overlapping-polls.js');

function setUp(ms, failing) {
  let count = 0;
  const load = spy('load', () => (++count === failing ? failAfter(ms, new Error('offline')) : after(ms, count)));
  return { load, show: spy('show') };
}

test('It loads straight away, and again ms after each load has ended', { zh: '立即加载，之后每次加载结束再过 ms 毫秒加载' }, () => {
  const ms = choose(30, 250);
  const { load, show } = setUp(ms);
  later(2 * ms + 150, watch(load, show, 100));
  expectCalls(load, [0], [ms + 100]);
  expectCalls(show, [ms, 1], [2 * ms + 100, 2]);
  later(2 * ms + 170, expectNoTimers);
});

test('A load that fails is skipped', { zh: '跳过失败的加载' }, () => {
  const { load, show } = setUp(30, 1);
  later(210, watch(load, show, 100));
  expectCalls(show, [160, 2]);
});

test('After a stop during a load, nothing more happens', { zh: '加载期间停止，之后不再有任何动作' }, () => {
  const { load, show } = setUp(80, choose(0, 1));
  later(50, watch(load, show, 100));
  expectCalls(load, [0]);
  expectCalls(show);
});
