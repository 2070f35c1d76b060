const { test } = require('node:test');
const { choose, later, after, failAfter, expectValue, forbid } = require('loopquiz');

forbid(Promise, 'allSettled');
const { allSettled } = require('./write-all-settled.js');

const fulfilled = (value) => ({ status: 'fulfilled', value });
const rejected = (reason) => ({ status: 'rejected', reason });

test('The outcomes are in the order of the items', { zh: '结果的顺序与输入一致' }, () => {
  const a = choose(100, 300);
  expectValue(allSettled([after(a, 'a'), after(200, 'b')]), [fulfilled('a'), fulfilled('b')], Math.max(a, 200));
});

test('It waits for every item, and never rejects', { zh: '等待每一项，而且从不拒绝' }, () => {
  const items = [after(200, 'a'), failAfter(choose(100, 300), 'no'), after(400, 'c')];
  expectValue(allSettled(items), [fulfilled('a'), rejected('no'), fulfilled('c')], 400);
});

test('An empty array gives []', { zh: '空数组得到 []' }, () => {
  expectValue(allSettled([]), []);
});

test('Plain values and thenables count', { zh: '普通值和 thenable 也算一项' }, () => {
  const thenable = { then: (_, reject) => later(100, () => reject('no')) };
  expectValue(allSettled([1, thenable, null]), [fulfilled(1), rejected('no'), fulfilled(null)]);
});

test('A value or a reason may be undefined', { zh: '值和原因都可能是 undefined' }, () => {
  expectValue(allSettled([failAfter(200, undefined), after(100, undefined)]), [rejected(undefined), fulfilled(undefined)]);
});
