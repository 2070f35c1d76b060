const { test } = require('node:test');
const { choose, later, after, failAfter, spy, expectOrder, expectValue, expectError } = require('loopquiz');
const { shareLoads } = require('./write-shared-load.js');

// Each load does the next of these things, and then the last again.
function setUp(...loads) {
  let calls = 0;
  const load = spy('load', (key) => loads[Math.min(calls++, loads.length - 1)](key));
  return { load, get: shareLoads(load) };
}
const loud = (key) => after(100, `${key}!`);
const error = new Error('failed');
const fails = () => failAfter(100, error);
const throws = () => {
  throw error;
};

test('Calls share a load while it is pending', { zh: '加载进行中时，各次调用共用它' }, () => {
  const { load, get } = setUp(loud);
  for (const ms of [0, 0, 50]) later(ms, () => expectValue(get('a'), 'a!', 100));
  expectOrder(load, ['a']);
});

test('Calls share a load after it has succeeded, whatever the value', { zh: '加载成功之后继续共用，不论值是什么' }, () => {
  const values = { a: 'A', b: undefined, c: null, d: 0, e: '', f: false, g: new Error('only a value') };
  const keys = Object.keys(values);
  const { load, get } = setUp((key) => after(100, values[key]));
  for (const ms of [0, 200, 300, 100_000_000]) later(ms, () => keys.forEach((key) => expectValue(get(key), values[key])));
  expectOrder(load, ...keys.map((key) => [key]));
});

test('Each key has its own load', { zh: '每个 key 各自加载' }, () => {
  const { load, get } = setUp((key) => after(key === 'a' ? 200 : 100, `${key}!`));
  expectValue(get('a'), 'a!', 200);
  expectValue(get('b'), 'b!', 100);
  for (const [key, ms] of [['a', 50], ['b', 150], ['a', 300]]) later(ms, () => expectValue(get(key), `${key}!`));
  expectOrder(load, ['a'], ['b']);
});

test('Any string is a key', { zh: '任何字符串都可以是 key' }, () => {
  const keys = ['constructor', '__proto__', 'hasOwnProperty', 'toString', '', 'a', 'A', ' a', '1', '01', 'size', 'length'];
  const { load, get } = setUp(async (key) => `${key}!`);
  for (const ms of [0, 100]) later(ms, () => keys.forEach((key) => expectValue(get(key), `${key}!`)));
  expectOrder(load, ...keys.map((key) => [key]));
});

test('Every call that shares a failed load rejects', { zh: '共用的加载失败时，每次调用都被拒绝' }, () => {
  const reason = choose(error, undefined);
  const { load, get } = setUp(() => failAfter(100, reason), loud);
  for (const ms of [0, 50]) later(ms, () => expectError(get('a'), reason, 100));
  expectOrder(load, ['a']);
});

test('A load that rejects or throws is forgotten', { zh: '被拒绝或抛出异常的加载不会被记住' }, () => {
  const failure = choose(fails, throws);
  const { load, get } = setUp(failure, failure, loud);
  for (const ms of [0, 150]) later(ms, () => expectError(get('a'), error));
  for (const ms of [300, 350, 500]) later(ms, () => expectValue(get('a'), 'a!'));
  expectOrder(load, ['a'], ['a'], ['a']);
});

test('A caller that sees the failure can try again', { zh: '调用者得知失败后可以马上重试' }, () => {
  const { load, get } = setUp(fails, loud);
  expectError(get('a'), error).then(() => expectValue(get('a'), 'a!'));
  expectError(get('a'), error);
  later(150, () => expectValue(get('a'), 'a!'));
  expectOrder(load, ['a'], ['a']);
});

test('A failure forgets only its own key', { zh: '失败只影响自己的 key' }, () => {
  const { load, get } = setUp(loud, fails, loud);
  for (const ms of [0, 300]) later(ms, () => expectValue(get('a'), 'a!'));
  later(30, () => expectError(get('b'), error));
  for (const ms of [70, 150]) later(ms, () => expectValue(get('c'), 'c!'));
  expectOrder(load, ['a'], ['b'], ['c']);
});

test('get gives a promise, also when load returns a plain value', { zh: '即使 load 返回普通值，get 也返回 Promise' }, () => {
  const value = choose('plain', undefined);
  const { load, get } = setUp(() => value);
  for (const ms of [0, 0, 100]) later(ms, () => expectValue(get('a'), value));
  expectOrder(load, ['a']);
});

test('Each get function is independent', { zh: '每个 get 函数互不影响' }, () => {
  const { load, get } = setUp(() => after(100, 'one'), () => after(200, 'two'));
  expectValue(get('a'), 'one');
  expectValue(shareLoads(load)('a'), 'two');
});

test('A load may get another key', { zh: '加载过程中可以获取另一个 key' }, () => {
  const { load, get } = setUp(() => get('b').then(loud), loud);
  expectValue(get('a'), 'b!!');
  later(50, () => expectValue(get('b'), 'b!'));
  expectOrder(load, ['a'], ['b']);
});
