const { test } = require('node:test');
const { choose, later, after, failAfter, atOnce, spy, expectCalls, expectOrder, expectValue, expectError } = require('loopquiz');
const { batchLoads } = require('./write-batch.js');

const loud = (ms) => (keys) => after(ms, keys.map((key) => `${key}!`));
const error = new Error('failed');

test('Keys asked for together go in one call', { zh: '一起请求的 key 合并成一次调用' }, () => {
  const loadMany = spy('loadMany', loud(100));
  const load = batchLoads(loadMany);
  for (const key of ['b', 'a', 'c']) expectValue(load(key), `${key}!`, 100);
  expectCalls(loadMany, [atOnce(0), ['b', 'a', 'c']]);
});

test('A key is sent once in a batch', { zh: '同一批里每个 key 只发送一次' }, () => {
  const loadMany = spy('loadMany', loud(100));
  const load = batchLoads(loadMany);
  for (const key of ['a', 'constructor', 'a', 'b']) expectValue(load(key), `${key}!`);
  expectOrder(loadMany, [['a', 'constructor', 'b']]);
});

test('A later call starts a new batch, even while one is loading', { zh: '之后的调用属于新的一批，即使上一批还在加载' }, () => {
  const times = [choose(300, 100, 20), 100];
  const loadMany = spy('loadMany', (keys) => loud(times.shift())(keys));
  const load = batchLoads(loadMany);
  expectValue(load('a'), 'a!');
  later(50, () => ['b', 'a'].forEach((key) => expectValue(load(key), `${key}!`, 150)));
  expectCalls(loadMany, [0, ['a']], [50, ['b', 'a']]);
});

test('A failure rejects every call of its batch, and no other', { zh: '失败只让这一批的每次调用被拒绝' }, () => {
  const throws = () => {
    throw error;
  };
  const loads = [choose(() => failAfter(100, error), throws), loud(100)];
  const load = batchLoads((keys) => loads.shift()(keys));
  expectError(load('a'), error);
  expectError(load('b'), error);
  later(50, () => expectValue(load('a'), 'a!'));
});

test('Each load function is independent', { zh: '每个 load 函数互不影响' }, () => {
  expectValue(batchLoads(loud(100))('a'), 'a!');
  expectValue(batchLoads(() => after(200, [0]))('a'), 0);
});
