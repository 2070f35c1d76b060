const { test } = require('node:test');
const assert = require('node:assert');
const { choose, later, spy, expectCalls } = require('loopquiz');
const { debounce } = require('./write-debounce.js');

// Calls a function at the given times, such as { a: 0, b: 60 }, with each name as its argument.
function callAt(debounced, times) {
  const watched = spy('debounced', debounced);
  for (const [name, ms] of Object.entries(times)) later(ms, () => watched(name));
}

test('fn runs one time, wait ms after a call', { zh: '调用之后过 wait 毫秒，fn 运行一次' }, () => {
  const [fn, wait] = [spy('fn'), choose(100, 0, 2500)];
  callAt(debounce(fn, wait), { a: 30 });
  expectCalls(fn, [30 + wait, 'a']);
});

test('Each call starts the wait again', { zh: '每次调用都重新计时' }, () => {
  const [fn, b] = [spy('fn'), choose(60, 0, 90)];
  callAt(debounce(fn, 100), { a: 0, b, c: b + 70 });
  expectCalls(fn, [b + 170, 'c']);
});

test('fn does not run for as long as calls keep coming', { zh: '只要调用不停，fn 就不运行' }, () => {
  const fn = spy('fn');
  const debounced = spy('debounced', debounce(fn, 100));
  for (let i = 0; i < 14; i++) later(80 * i, () => debounced('same'));
  expectCalls(fn, [1140, 'same']);
});

test('It works again after fn has run', { zh: 'fn 运行之后还能继续使用' }, () => {
  const fn = spy('fn');
  callAt(debounce(fn, 100), { a: 0, b: 130, c: 180, d: 600 });
  expectCalls(fn, [100, 'a'], [280, 'c'], [700, 'd']);
});

test('fn gets exactly the arguments of the last call', { zh: 'fn 拿到的正是最后一次调用的参数' }, () => {
  const seen = [];
  const debounced = debounce((...args) => seen.push(args), 100);
  const last = choose([1, [2], undefined, 4], [], [0]);
  debounced('a', 'b');
  later(50, () => debounced(...last));
  later(200, () => debounced(...last));
  later(400, () => assert.deepStrictEqual(seen, [last, last]));
});

test('fn gets the this of the last call', { zh: 'fn 的 this 是最后一次调用的 this' }, () => {
  const seen = [];
  const save = debounce(function () {
    seen.push(this?.id);
  }, 100);
  const [first, second, third] = [{ id: 1, save }, { id: 2, save }, { id: 3, save }];
  first.save();
  later(50, () => second.save());
  later(200, () => third.save());
  later(350, () => save());
  later(500, () => assert.deepStrictEqual(seen, [2, 3, undefined]));
});

test('Each debounced function is independent', { zh: '每个防抖函数互不影响' }, () => {
  const fn = spy('fn');
  const other = choose(spy('other'), fn);
  callAt(debounce(fn, 100), { a: 0 });
  callAt(debounce(other, 200), { b: 50 });
  if (other === fn) return expectCalls(fn, [100, 'a'], [250, 'b']);
  expectCalls(fn, [100, 'a']);
  expectCalls(other, [250, 'b']);
});

test('fn may call the debounced function', { zh: 'fn 里可以调用防抖函数' }, () => {
  const fn = spy('fn', (name) => void (name === 'a' && debounced('again')));
  const debounced = spy('debounced', debounce(fn, 100));
  debounced('a');
  const interrupted = choose(false, true);
  if (interrupted) later(150, () => debounced('b'));
  expectCalls(fn, [100, 'a'], interrupted ? [250, 'b'] : [200, 'again']);
});
