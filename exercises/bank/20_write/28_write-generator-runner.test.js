const { test } = require('node:test');
const { choose, after, failAfter, spy, expectOrder, expectSoFar, expectValue, expectError } = require('loopquiz');
const { run } = require('./write-generator-runner.js');

const error = new Error('failed');

test('Each yield gives the value of its promise', { zh: '每个 yield 得到对应 Promise 的值' }, () => {
  const ms = choose(100, 300);
  function* add(start, more) {
    const a = yield after(ms, 1);
    const b = yield after(200, 2);
    return start + more + a + b;
  }
  expectValue(run(add, 10, 20), 33, ms + 200);
});

test('The generator starts on the spot, and goes on only later', { zh: '生成器当场开始，之后才继续' }, () => {
  const step = spy('step');
  run(function* () {
    step('before');
    yield choose(Promise.resolve(), 'plain');
    step('after');
  });
  expectSoFar(step, ['before']);
  expectOrder(step, ['before'], ['after']);
});

test('It may yield plain values, and return a promise', { zh: '可以 yield 普通值，也可以返回 Promise' }, () => {
  function* mixed() {
    return after(100, [yield 0, yield undefined, yield { then: (fulfil) => fulfil('thenable') }]);
  }
  expectValue(run(mixed), [0, undefined, 'thenable']);
});

test('A rejection is thrown at the yield', { zh: '拒绝会在 yield 处抛出' }, () => {
  function* recover() {
    try {
      yield failAfter(100, error);
    } catch (caught) {
      return yield after(100, caught.message);
    }
  }
  expectValue(run(recover), 'failed', 200);
});

test('An error that the generator does not catch rejects', { zh: '生成器没有捕获的错误让 Promise 被拒绝' }, () => {
  const when = choose('at the start', 'later', 'in a promise');
  function* fail() {
    if (when === 'later') yield after(100);
    if (when === 'in a promise') yield failAfter(100, error);
    else throw error;
  }
  expectError(run(fail), error);
});
