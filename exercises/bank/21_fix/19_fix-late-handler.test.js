const { test } = require('node:test');
const { choose, after, failAfter, spy, expectValue } = require('loopquiz');
const { bestPrice } = require('./fix-late-handler.js');

const offers = (name, ms, price) => spy(name, () => after(ms, price));
const fails = (name, ms) => spy(name, () => failAfter(ms, new Error('closed')));

test('It asks all shops at once, and gives the lowest price', { zh: '同时询问所有商店，得到最低价' }, () => {
  const price = choose(5, 0, 9);
  expectValue(bestPrice([offers('a', 200, 7), offers('b', 100, price), offers('c', 300, 8)]), Math.min(price, 7), 300);
});

test('A shop that fails is left out, whenever it fails', { zh: '失败的商店不论何时失败，都不计入' }, () => {
  expectValue(bestPrice([offers('a', 200, 7), fails('b', choose(300, 100)), offers('c', 50, 8)]), 7);
  expectValue(bestPrice([fails('d', 400), offers('e', 450, 3)]), 3);
});

test('With no price at all it gives null', { zh: '一个价格都没有时得到 null' }, () => {
  expectValue(bestPrice(choose([], [fails('a', 100)], [fails('a', 200), fails('b', 100)])), null);
});
