const { test } = require('node:test');
const { choose, spy, expectCalls, expectOrder, expectValue } = require('loopquiz');
const { processAll } = require('./fix-starved-loop.js');

test('It works on every item in order, and gives their number', { zh: '按顺序处理每一项，得到处理的数量' }, () => {
  const [work, items] = [spy('work'), choose(['a', 'b', 'c'], [])];
  expectValue(processAll(items, work, () => false), items.length);
  expectOrder(work, ...items.map((item) => [item]));
});

test('A task that is queued during one item runs before the next', { zh: '处理某一项期间排队的宏任务，在下一项之前运行' }, () => {
  const [items, last] = [['a', 'b', 'c', 'd'], choose(1, 0, 2)];
  let cancelled = false;
  const click = spy('click', () => void (cancelled = true));
  const work = spy('work', (item) => void (item === items[last] && setImmediate(click)));
  expectValue(processAll(items, work, () => cancelled), last + 1);
  expectOrder(work, ...items.slice(0, last + 1).map((item) => [item]));
});

test('It does nothing if it is cancelled from the start', { zh: '一开始就已取消时，什么也不做' }, () => {
  const work = spy('work');
  expectValue(processAll(['a'], work, () => true), 0);
  expectCalls(work);
});
