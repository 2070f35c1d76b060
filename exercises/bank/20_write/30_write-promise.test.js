const { test } = require('node:test');
const assert = require('node:assert');
const { choose, later, spy, expectOrder, expectSoFar, expectValue, expectError, errorLike } = require('loopquiz');
const { MyPromise } = require('./write-promise.js');

// The numbers are the clauses of https://promisesaplus.com.
function deferred() {
  const made = {};
  made.promise = new MyPromise((resolve, reject) => Object.assign(made, { resolve, reject }));
  return made;
}
const resolved = (value) => new MyPromise((resolve) => resolve(value));
const rejected = (reason) => new MyPromise((_, reject) => reject(reason));
const error = new Error('failed');
const throwing = (thrown) => () => {
  throw thrown;
};

// Calls listen(promise, on) for a promise that settles before, just after or long after it, in either way.
// on(promise, callback) adds the callback for the way in which it does.
function eachWay(result, listen) {
  const { promise, resolve, reject } = deferred();
  const [fulfils, when] = [choose(true, false), choose('before', 'after', 'later')];
  const settle = () => (fulfils ? resolve : reject)(result);
  if (when === 'before') settle();
  listen(promise, (callback) => (fulfils ? promise.then(callback) : promise.then(undefined, callback)));
  if (when !== 'before') later(when === 'later' ? 100 : 0, settle);
}

// What then gives when a callback for a value, or for a reason, returns what make gives.
const returning = (make) => (choose(true, false) ? resolved().then(make) : rejected().then(null, make));
const thenable = (then) => ({ then });

test('It is a promise of your own', { zh: '这是你自己实现的 Promise' }, () => {
  for (const promise of [resolved(), resolved().then()]) {
    assert.deepStrictEqual({ then: typeof promise?.then, builtIn: promise instanceof Promise }, { then: 'function', builtIn: false });
  }
});

test('2.1: A promise settles only once', { zh: '2.1：Promise 只敲定一次' }, () => {
  const { promise, ...settle } = deferred();
  const [first, second] = [choose('resolve', 'reject'), choose('reject', 'resolve')];
  const heard = spy('heard');
  const listen = () => promise.then((value) => heard('resolve', value), (reason) => heard('reject', reason));
  listen();
  settle[first]('first');
  settle[second]('second');
  later(50, () => settle[second]('third'));
  later(100, listen);
  expectOrder(heard, [first, 'first'], [first, 'first']);
});

test('2.2.2 to 2.2.4: A callback runs once, and only when the stack is empty', { zh: '2.2.2 至 2.2.4：回调只运行一次，且要等执行栈清空' }, () => {
  const { promise, resolve, reject } = deferred();
  const [callback, settle, first] = [spy('callback'), choose(resolve, reject), choose(false, true)];
  if (first) settle('a');
  promise.then(callback, callback);
  later(first ? 0 : 100, () => {
    settle('a');
    expectSoFar(callback);
  });
  expectOrder(callback, ['a']);
});

test('2.2.4: That holds inside another callback too', { zh: '2.2.4：在另一个回调里也是如此' }, () => {
  const [promise, step] = [choose(resolved, rejected)(), spy('step')];
  const inner = () => step('inner');
  function outer() {
    promise.then(inner, inner);
    step('outer ends');
  }
  promise.then(outer, outer);
  expectOrder(step, ['outer ends'], ['inner']);
});

test('2.2.5: A callback has no this', { zh: '2.2.5：回调没有 this' }, () => {
  eachWay('a', (_, on) => {
    const receiver = on(function () {
      'use strict';
      return typeof this;
    });
    expectValue(receiver, 'undefined');
  });
});

test('2.2.6: Callbacks run in the order they were added, whatever each does', { zh: '2.2.6：回调按添加顺序运行，互不影响' }, () => {
  const step = spy('step');
  eachWay('a', (_, on) => {
    on(() => {
      step(1);
      on(() => step(4));
    });
    expectError(on(() => throwing(error)(step(2))), error);
    expectValue(on((result) => (step(3), `${result}!`)), 'a!');
  });
  expectOrder(step, [1], [2], [3], [4]);
});

test('2.2.1 and 2.2.7: The result passes by an argument that is no function', { zh: '2.2.1 和 2.2.7：参数不是函数时，结果原样传递' }, () => {
  for (const other of [undefined, null, false, 5, {}, [() => 'no']]) {
    expectValue(resolved('a').then(other, other), 'a');
    expectError(rejected(error).then(other, other), error);
  }
});

test('2.2.7: A throw rejects with whatever is thrown', { zh: '2.2.7：抛出什么，就以什么拒绝' }, () => {
  const [source, reasons] = [choose(resolved, rejected), [error, undefined, 0, thenable((fulfil) => fulfil('no'))]];
  for (const reason of reasons) {
    const thrown = source().then(throwing(reason), throwing(reason));
    expectValue(thrown.then(() => 'fulfilled', (caught) => [caught]), [reason]);
  }
});

test('2.3.1: A promise that is resolved with itself rejects with a TypeError', { zh: '2.3.1：用 Promise 自身来解决它，以 TypeError 拒绝' }, () => {
  const promise = returning(() => promise);
  expectError(promise, errorLike(new TypeError()));
});

test('2.3.2: A promise that is returned is followed', { zh: '2.3.2：跟随返回的 Promise' }, () => {
  eachWay('a', (promise, on) => {
    const outcome = (followed) => followed.then((value) => ['value', value], (reason) => ['reason', reason]);
    const heard = spy('heard');
    outcome(promise).then((wanted) => expectOrder(heard, [wanted]));
    outcome(resolved().then(() => promise)).then(heard);
    expectValue(on(() => 'settled'), 'settled');
  });
});

test('2.3.3: then is read once, and called on its object or function', { zh: '2.3.3：then 只读取一次，并以所在的对象或函数为 this 调用' }, () => {
  const [read, x] = [spy('read'), choose(Object.create(null), () => {})];
  function then(fulfil) {
    fulfil(this === x ? 'a' : 'another this');
  }
  Object.defineProperty(x, 'then', { get: () => (read(), then) });
  expectValue(returning(() => x), 'a');
  expectOrder(read, []);
});

test('2.3.3: A throw from reading or calling then rejects', { zh: '2.3.3：读取或调用 then 时抛出异常，就拒绝' }, () => {
  const reason = choose(error, undefined);
  expectError(resolved().then(() => Object.defineProperty({}, 'then', { get: throwing(reason) })), reason);
  expectError(resolved().then(() => thenable(throwing(reason))), reason);
});

test("2.3.3: A thenable's value is resolved in its turn, and its reason is not", { zh: '2.3.3：thenable 给出的值要继续解决，给出的原因则不用' }, () => {
  const now = (value) => thenable((fulfil) => fulfil(value));
  const slow = (value) => thenable((fulfil) => later(50, () => fulfil(value)));
  const outer = choose(now, slow, resolved);
  expectValue(resolved().then(() => outer(choose(slow, now)('a'))), 'a');
  expectError(resolved().then(() => now(rejected(error))), error);
  const reason = now('no');
  expectValue(resolved().then(() => thenable((_, reject) => reject(reason))).then(null, (caught) => caught === reason), true);
});

test("2.3.3: Only a thenable's first answer counts", { zh: '2.3.3：thenable 只有第一次答复有效' }, () => {
  const slow = thenable((fulfil) => later(50, () => fulfil('a')));
  const again = choose((fulfil) => fulfil('again'), (_, reject) => reject('again'), throwing('again'));
  const answering = (first) => resolved().then(() => thenable((...both) => (first(...both), again(...both))));
  expectValue(answering((fulfil) => fulfil(slow)), 'a');
  expectValue(answering((fulfil) => fulfil('b')), 'b');
  expectError(answering((_, reject) => reject(error)), error);
});

test('2.3.3 and 2.3.4: Anything else is a plain value', { zh: '2.3.3 和 2.3.4：其他任何值都是普通值' }, async () => {
  const source = choose(resolved, rejected);
  Boolean.prototype.then = (fulfil) => fulfil('a primitive is no thenable');
  const checks = [undefined, null, 0, true, { then: 5 }, { then: {} }].map((value) => {
    const given = source().then(() => value, () => value);
    return expectValue(given.then((result) => [result]), [value]);
  });
  for (const check of checks) await check;
  delete Boolean.prototype.then;
});
