const { test } = require('node:test');
const { choose, later, spy, expectCalls, expectOrder, expectSoFar } = require('loopquiz');
const { cached } = require('./fix-sometimes-sync.js');

function setUp() {
  const load = spy('load', (key, done) => later(100, () => done(key === 'none' ? undefined : `${key}!`)));
  return { load, get: cached((key, done) => load(key, done)), callback: spy('callback') };
}

test('A key that has been loaded is not loaded again', { zh: '已加载的 key 不再重复加载' }, () => {
  const { load, get, callback } = setUp();
  const [key, value] = choose(['a', 'a!'], ['none', undefined]);
  get(key, callback);
  later(200, () => get(key, callback));
  later(300, () => get('b', callback));
  expectCalls(callback, [100, value], [200, value], [400, 'b!']);
  expectOrder(load, [key], ['b']);
});

test('The callback never runs before get has returned', { zh: '回调绝不在 get 返回之前运行' }, () => {
  const { get, callback } = setUp();
  get('a', () => {});
  later(200, () => {
    get('a', callback);
    expectSoFar(callback);
  });
  expectOrder(callback, ['a!']);
});
