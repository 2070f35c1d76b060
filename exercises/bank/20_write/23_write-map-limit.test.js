const { test } = require('node:test');
const assert = require('node:assert');
const { choose, later, after, failAfter, atOnce, spy, expectCalls, expectOrder, expectValue, expectError } = require('loopquiz');
const { mapLimit } = require('./write-map-limit.js');

// Work on an item takes that many ms and gives it in capitals, or does what its function does.
const workFor = (plan) => spy('work', (item) => (typeof plan[item] === 'function' ? plan[item]() : after(plan[item], item.toUpperCase())));
const error = new Error('failed');
const throws = () => {
  throw error;
};

test('The results are in the order of the items', { zh: '结果的顺序与输入一致' }, () => {
  const [a, c] = [choose(100, 300), choose(400, 50)];
  expectValue(mapLimit(['a', 'b', 'c'], 3, workFor({ a, b: 200, c })), ['A', 'B', 'C'], Math.max(a, 200, c));
});

test('The next item starts as soon as any one finishes, and no sooner', { zh: '任何一项一结束就开始下一项，不能更早' }, () => {
  const [a, b] = choose([100, 350], [350, 100]);
  const work = workFor({ a, b, c: 100, d: 200, e: 100 });
  expectValue(mapLimit(['a', 'b', 'c', 'd', 'e'], 2, work), ['A', 'B', 'C', 'D', 'E']);
  expectCalls(work, [0, 'a'], [0, 'b'], [atOnce(100), 'c'], [atOnce(200), 'd'], [atOnce(350), 'e']);
});

test('It keeps to any limit', { zh: '任何 limit 都要遵守' }, () => {
  const [limit, ...starts] = choose([1, 0, 130, 220, 280, 470], [3, 0, 0, 0, 60, 90], [10, 0, 0, 0, 0, 0]);
  const items = ['a', 'b', 'c', 'd', 'e'];
  const work = workFor({ a: 130, b: 90, c: 60, d: 190, e: 20 });
  expectValue(mapLimit(items, limit, work), ['A', 'B', 'C', 'D', 'E']);
  expectCalls(work, ...starts.map((at, i) => [at, 'abcde'[i]]));
});

test('No items give []', { zh: '空数组得到 []' }, () => {
  const work = spy('work');
  expectValue(mapLimit([], 2, work), []);
  expectCalls(work);
});

test('Any value may be an item or a result, also twice', { zh: '任何值都可以是输入或结果，也可以重复' }, () => {
  const items = [1, 0, undefined, null, 1, '', false, [2, [3]], [], 9, 10, new Error('only a value')];
  let calls = 0;
  const work = spy('work', choose((item) => after(310 - 20 * calls++, item), (item) => item));
  expectValue(mapLimit([...items], 12, work), items);
  expectOrder(work, ...items.map((item) => [item]));
  later(400, () => expectValue(mapLimit([...items], 2, (item) => item), items));
});

test('A plain value frees its place at once', { zh: '返回普通值时立即让出名额' }, () => {
  const work = workFor({ a: 200, b: () => 'B', c: 100, d: () => 'D', e: 200, f: 50 });
  expectValue(mapLimit(['a', 'b', 'c', 'd', 'e', 'f'], 2, work), ['A', 'B', 'C', 'D', 'E', 'F'], 300);
  expectCalls(work, [0, 'a'], [0, 'b'], [0, 'c'], [atOnce(100), 'd'], [100, 'e'], [atOnce(200), 'f']);
});

test('At the first rejection it rejects at once, and starts no more', { zh: '遇到第一个拒绝就立即拒绝，不再开始新的项' }, () => {
  const reason = choose(error, undefined);
  const [a, b] = choose([300, () => failAfter(100, reason)], [() => failAfter(100, reason), 300]);
  const work = workFor({ a, b, c: 50, d: 50 });
  expectError(mapLimit(['a', 'b', 'c', 'd'], 2, work), reason, atOnce(100));
  expectCalls(work, [0, 'a'], [0, 'b']);
});

test('The first rejection wins, and later ones are handled', { zh: '以最先的拒绝为准，之后的拒绝也要有人处理' }, () => {
  const work = workFor({ a: () => failAfter(300, new Error('later')), b: 50, c: () => failAfter(100, error) });
  expectError(mapLimit(['a', 'b', 'c'], choose(2, 5), work), error);
});

test('A throw counts as a rejection', { zh: '抛出异常也算拒绝' }, () => {
  const early = choose(false, true);
  const work = workFor({ a: 300, b: early ? throws : 100, c: throws, d: 50 });
  expectError(mapLimit(['a', 'b', 'c', 'd'], 2, work), error, early ? 0 : atOnce(100));
  expectOrder(work, ['a'], ['b'], ...(early ? [] : [['c']]));
  later(400, () => expectError(mapLimit(['a', 'b'], 1, throws), error));
  later(500, () => expectError(mapLimit(['a', 'b'], 5, throws), error));
});

test('It leaves items unchanged', { zh: '不改动 items' }, async () => {
  const items = ['c', 'a', 'b'];
  const unchanged = () => assert.deepStrictEqual(items, ['c', 'a', 'b']);
  later(50, unchanged);
  await expectValue(mapLimit(items, 2, workFor({ a: 100, b: 100, c: 150 })), ['C', 'A', 'B']);
  unchanged();
});

test('Calls are independent', { zh: '各次调用互不影响' }, () => {
  expectError(mapLimit(['x', 'y'], 1, workFor({ x: () => failAfter(50, error) })), error, 50);
  expectValue(mapLimit(['a', 'b'], 1, workFor({ a: 100, b: 100 })), ['A', 'B'], 200);
  expectValue(mapLimit(['c', 'd'], 1, workFor({ c: 130, d: 130 })), ['C', 'D'], 260);
});
