const { test } = require('node:test');
const assert = require('node:assert');
const { choose, later, spy, expectCalls, expectOrder, expectSoFar } = require('loopquiz');
const { throttle } = require('./write-throttle.js');

// Calls a function at the given times, such as { a: 0, b: 60 }, with each name as its argument.
function callAt(throttled, times) {
  const watched = spy('throttled', throttled);
  for (const [name, ms] of Object.entries(times)) later(ms, () => watched(name));
}

test('The first call runs fn on the spot, and only then', { zh: '第一次调用当场运行 fn，且只运行这一次' }, () => {
  const fn = spy('fn');
  callAt(throttle(fn, 100), { a: 0 });
  expectSoFar(fn, ['a']);
  expectCalls(fn, [0, 'a']);
});

test('The last held call runs when the time is up', { zh: '等待结束时，运行最后一次被暂存的调用' }, () => {
  const [fn, wait] = [spy('fn'), choose(100, 1500)];
  callAt(throttle(fn, wait), choose({ a: 0, b: 30, c: 80 }, { a: 0, c: 0 }));
  expectCalls(fn, [0, 'a'], [wait, 'c']);
});

test('A held call starts a new wait when it runs', { zh: '暂存的调用运行时，开始新一轮等待' }, () => {
  const fn = spy('fn');
  callAt(throttle(fn, 100), { a: 0, b: 20, c: choose(130, 180), d: 240, e: 270, f: 390 });
  expectCalls(fn, [0, 'a'], [100, 'b'], [200, 'c'], [300, 'e'], [400, 'f']);
});

test('After a wait with none held, the next call runs on the spot', { zh: '等待结束时没有暂存的调用，下一次调用就当场运行' }, () => {
  const fn = spy('fn');
  const throttled = spy('throttled', throttle(fn, 100));
  const [before, at] = choose([[['a']], 130], [[['a'], ['b']], 230], [[['a'], ['b']], 750]);
  for (const [name] of before) throttled(name);
  later(at, () => {
    throttled('c');
    expectSoFar(fn, ...before, ['c']);
  });
  expectOrder(fn, ...before, ['c']);
});

test('A call that runs on the spot starts a whole new wait', { zh: '当场运行的调用会开始完整的一轮等待' }, () => {
  const fn = spy('fn');
  callAt(throttle(fn, 100), { a: 0, b: 50, c: 260, d: 280, e: 330, f: 530, g: 610 });
  expectCalls(fn, [0, 'a'], [100, 'b'], [260, 'c'], [360, 'e'], [530, 'f'], [630, 'g']);
});

test('fn gets exactly the arguments of its call', { zh: 'fn 拿到的正是那次调用的参数' }, () => {
  const seen = [];
  const throttled = throttle((...args) => seen.push(args), 100);
  const [first, last] = choose([['a', 'b'], [1, [2], undefined, 4]], [['a'], []], [[], [0]], [['same'], ['same']]);
  throttled(...first);
  later(30, () => throttled(...first));
  later(60, () => throttled(...last));
  later(400, () => assert.deepStrictEqual(seen, [first, last]));
});

test('fn gets the this of its call', { zh: 'fn 的 this 是那次调用的 this' }, () => {
  const seen = [];
  const move = throttle(function () {
    seen.push(this?.id);
  }, 100);
  for (const [id, ms] of [[1, 0], [2, 30], [3, 60], [4, 150], [5, 350]]) later(ms, () => ({ id, move }).move());
  later(380, () => move());
  later(600, () => assert.deepStrictEqual(seen, [1, 3, 4, 5, undefined]));
});

test('Each throttled function is independent', { zh: '每个节流函数互不影响' }, () => {
  const fn = spy('fn');
  callAt(throttle(fn, 100), { a: 0, b: 40 });
  callAt(throttle(fn, 200), { c: 20, d: 60 });
  expectCalls(fn, [0, 'a'], [20, 'c'], [100, 'b'], [220, 'd']);
});

test('fn may call the throttled function', { zh: 'fn 里可以调用节流函数' }, () => {
  const caller = choose('a', 'b');
  const fn = spy('fn', (name) => void (name === caller && throttled('again')));
  const throttled = spy('throttled', throttle(fn, 100));
  throttled('a');
  if (caller === 'a') return expectCalls(fn, [0, 'a'], [100, 'again']);
  later(50, () => throttled('b'));
  later(250, () => throttled('c'));
  expectCalls(fn, [0, 'a'], [100, 'b'], [200, 'again'], [300, 'c']);
});
