const { test } = require('node:test');
const { choose, later, after, failAfter, atOnce, spy, expectCalls, expectValue, expectError, forbid } = require('loopquiz');

forbid(Promise, 'race');
const { promiseRace } = require('./write-race.js');

const error = new Error('failed');

test('It gives the first value, as soon as it comes', { zh: '最先到的值一出现就作为结果' }, () => {
  const a = choose(300, 100);
  expectValue(promiseRace([after(a, 'a'), after(200, 'b')]), a < 200 ? 'a' : 'b', atOnce(Math.min(a, 200)));
});

test('It rejects if a rejection comes first', { zh: '最先到的是拒绝，就拒绝' }, () => {
  expectError(promiseRace([after(200, 'a'), failAfter(100, error)]), error, atOnce(100));
});

test('A rejection that loses is handled', { zh: '落后的拒绝也要有人处理' }, () => {
  expectValue(promiseRace([failAfter(200, error), after(100, 'b')]), 'b');
});

test('Plain values and thenables count', { zh: '普通值和 thenable 也算一项' }, () => {
  const value = choose('plain', undefined);
  expectValue(promiseRace([after(100, 'slow'), value]), value, atOnce(0));
  expectValue(promiseRace([after(300, 'slow'), { then: (fulfil) => later(200, () => fulfil('thenable')) }]), 'thenable');
});

test('With no items it never settles', { zh: '空数组永不敲定' }, () => {
  const settled = spy('settled');
  promiseRace([]).then(settled, settled);
  expectCalls(settled);
});
