const { test } = require('node:test');
const assert = require('node:assert');
const { choose, later, after, failAfter, atOnce, expectValue, expectError, errorLike, forbid } = require('loopquiz');

forbid(Promise, 'any');
const { promiseAny } = require('./write-any.js');

async function expectErrors(promise, errors, time) {
  const error = await expectError(promise, errorLike(new AggregateError([])), time);
  assert.deepStrictEqual(error.errors, errors);
}

test('It gives the first value to be fulfilled, as soon as it is', { zh: '最先兑现的值一出现就作为结果' }, () => {
  const delay = choose(100, 300);
  const items = [after(delay, 'a'), after(200, 'b'), new Promise(() => {})];
  expectValue(promiseAny(items), delay < 200 ? 'a' : 'b', atOnce(Math.min(delay, 200)));
});

test('Rejections before or after that value change nothing', { zh: '在这个值之前或之后的拒绝都不影响结果' }, () => {
  const items = [failAfter(choose(100, 300), new Error('a')), after(200, 'b'), failAfter(choose(50, 400), new Error('c'))];
  expectValue(promiseAny(items), 'b', atOnce(200));
  expectValue(promiseAny(['plain', failAfter(150, new Error('d'))]), 'plain');
});

test('If all reject, an AggregateError has the errors in the order of the items', { zh: '全部被拒绝时，AggregateError 里的错误顺序与输入一致' }, () => {
  const [a, c] = [choose(100, 300), choose(400, 50)];
  const errors = [new Error('a'), new Error('b'), new Error('c')];
  expectErrors(promiseAny([failAfter(a, errors[0]), failAfter(200, errors[1]), failAfter(c, errors[2])]), errors, Math.max(a, 200, c));
});

test('With no items, it rejects with an AggregateError', { zh: '空数组以 AggregateError 拒绝' }, () => {
  expectErrors(promiseAny([]), []);
});

test('Plain values and thenables count', { zh: '普通值和 thenable 也算一项' }, () => {
  expectValue(promiseAny([after(100, 'slow'), 'plain']), 'plain', atOnce(0));
  expectValue(promiseAny([after(300, 'slow'), { then: (fulfil) => later(200, () => fulfil('thenable')) }]), 'thenable', atOnce(200));
  expectErrors(promiseAny([{ then: (_, reject) => later(150, () => reject('no')) }]), ['no']);
  expectValue(promiseAny([{ then: (_, reject) => void reject('no') }, after(250, 'yes')]), 'yes');
});

test('Any value counts, a falsy one too', { zh: '任何值都算，假值也不例外' }, () => {
  const value = choose(undefined, 0, new Error('only a value'), () => 'called');
  expectValue(promiseAny([value]), value);
  expectValue(promiseAny([after(100, value), after(200, 'late')]), value, atOnce(100));
  expectValue(promiseAny([null, after(300, 'late')]), null);
});

test('Any reason counts, a falsy or repeated one too', { zh: '任何拒绝原因都算，假值和重复的也不例外' }, () => {
  const reasons = [undefined, 'same', 0, 'same', null, ['list'], new AggregateError(['inner']), 7, 8, 9, 10, 11];
  expectErrors(promiseAny(reasons.map((reason, i) => failAfter(300 - 20 * i, reason))), reasons, 300);
  const twice = failAfter(400, 'twice');
  expectErrors(promiseAny([twice, twice]), ['twice', 'twice']);
});

test('Calls are independent, and leave their arrays unchanged', { zh: '各次调用互不影响，也不改动传入的数组' }, async () => {
  const items = [failAfter(100, 'a'), after(300, 'b')];
  const before = [...items];
  const first = expectValue(promiseAny(items), 'b');
  expectErrors(promiseAny([failAfter(200, 'c'), failAfter(400, 'd')]), ['c', 'd'], 400);
  await first;
  assert.deepStrictEqual(items, before);
});
