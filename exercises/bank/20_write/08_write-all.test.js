const { test } = require('node:test');
const assert = require('node:assert');
const { choose, later, after, failAfter, atOnce, expectValue, expectError, forbid } = require('loopquiz');

forbid(Promise, 'all');
const { promiseAll } = require('./write-all.js');

test('The results are in the order of the items', { zh: '结果的顺序与输入一致' }, () => {
  const [a, c] = [choose(100, 300), choose(400, 50)];
  expectValue(promiseAll([after(a, 'a'), after(200, 'b'), after(c, 'c')]), ['a', 'b', 'c'], Math.max(a, 200, c));
});

test('An empty array gives []', { zh: '空数组得到 []' }, () => {
  expectValue(promiseAll([]), []);
});

test('Plain values count', { zh: '普通值也算一项' }, () => {
  expectValue(promiseAll([1, after(100, 2), 'three', { then: 4 }]), [1, 2, 'three', { then: 4 }]);
  expectValue(promiseAll([1, 2]), [1, 2]);
});

test('Thenables count', { zh: 'thenable 也算一项' }, () => {
  const slow = { then: (fulfil) => later(100, () => fulfil('slow')) };
  const quick = { then: (fulfil) => void fulfil('quick') };
  expectValue(promiseAll([slow, quick, after(200, 'last')]), ['slow', 'quick', 'last']);
  expectValue(promiseAll([quick, 'plain']), ['quick', 'plain']);
});

test('Any value is a result, a falsy one too', { zh: '任何值都是结果，假值也不例外' }, () => {
  const values = [undefined, null, 0, '', false, NaN, [1, [2]], [], new Error('only a value'), () => 'called', 10, 11];
  expectValue(promiseAll(values), [...values]);
  expectValue(promiseAll(values.map((value, i) => after(300 - 20 * i, value))), [...values]);
});

test('An item may appear twice', { zh: '同一项可以出现两次' }, () => {
  const twice = after(100, 'a');
  expectValue(promiseAll([twice, 'b', twice, 'b']), ['a', 'b', 'a', 'b']);
});

test('It rejects as soon as any item does', { zh: '任何一项被拒绝，就立即拒绝' }, () => {
  const error = new Error('b failed');
  const others = choose(() => after(300, 'a'), () => after(50, 'a'), () => new Promise(() => {}));
  expectError(promiseAll([others(), failAfter(100, error), after(200, 'c')]), error, atOnce(100));
});

test('The first rejection wins, and later ones are handled', { zh: '以最先的拒绝为准，之后的拒绝也要有人处理' }, () => {
  const [a, b] = [new Error('a failed'), new Error('b failed')];
  const delay = choose(100, 300);
  expectError(promiseAll([failAfter(delay, a), failAfter(200, b)]), delay < 200 ? a : b, atOnce(Math.min(delay, 200)));
});

test('Any reason is a rejection, from a thenable too', { zh: '任何拒绝原因都算拒绝，thenable 的也一样' }, () => {
  expectError(promiseAll([after(200, 'a'), failAfter(100, undefined)]), undefined, atOnce(100));
  expectError(promiseAll([after(250, 'a'), Promise.reject(0)]), 0, atOnce(0));
  expectError(promiseAll(['a', { then: (_, reject) => later(150, () => reject('no')) }]), 'no', atOnce(150));
});

test('Calls are independent, and leave their arrays unchanged', { zh: '各次调用互不影响，也不改动传入的数组' }, async () => {
  const items = [after(300, 'a'), 'b'];
  const before = [...items];
  const first = expectValue(promiseAll(items), ['a', 'b']);
  expectValue(promiseAll([after(100, 'c'), after(200, 'd'), 'e']), ['c', 'd', 'e']);
  await first;
  assert.deepStrictEqual(items, before);
});
