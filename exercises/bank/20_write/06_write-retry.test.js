const { test } = require('node:test');
const { choose, later, after, failAfter, spy, expectCalls, expectOrder, expectValue, expectError } = require('loopquiz');
const { retry } = require('./write-retry.js');

// A task that does the next of these things each time that it is called.
function taskThat(...steps) {
  let calls = 0;
  return spy('task', () => steps[Math.min(calls++, steps.length - 1)]());
}
const fails = (reason, ms = 30) => () => failAfter(ms, reason);
const gives = (value) => () => after(30, value);
const throws = (error) => () => {
  throw error;
};
const [first, second, third] = [new Error('first'), new TypeError('second'), new Error('third')];

test('A success ends it, whatever the value', { zh: '一旦成功就结束，不论值是什么' }, () => {
  for (const value of ['ok', undefined, null, false, 0, '', [], new Error('only a value')]) {
    const task = taskThat(gives(value));
    expectValue(retry(task, 3, 100), value, 30);
    expectCalls(task, [0]);
  }
});

test('It waits delay ms after each failure', { zh: '每次失败后等待 delay 毫秒' }, () => {
  const ms = choose(30, 250);
  const task = taskThat(fails(first, ms), fails(second, ms), fails(third, ms), gives('ok'));
  expectValue(retry(task, choose(4, 6), 100), 'ok', 3 * (ms + 100) + 30);
  expectCalls(task, [0], [ms + 100], [2 * (ms + 100)], [3 * (ms + 100)]);
});

test('It calls task at most attempts times in all', { zh: 'task 总共最多调用 attempts 次' }, () => {
  const attempts = choose(3, 1, 2, 7);
  const task = taskThat(fails(first));
  expectError(retry(task, attempts, 100), first);
  expectOrder(task, ...Array.from({ length: attempts }, () => []));
});

test('It rejects with the last error, and does not wait after it', { zh: '以最后一次的错误拒绝，之后不再等待' }, () => {
  const last = choose(third, undefined);
  expectError(retry(taskThat(fails(first), fails(second), fails(last)), 3, 70), last, 230);
  expectError(retry(taskThat(fails(first, 50)), 1, 70), first, 50);
});

test('A throw counts as a failure', { zh: '抛出异常也算失败' }, () => {
  const task = taskThat(throws(first), fails(second), throws(third), gives('ok'));
  expectValue(retry(task, 4, 100), 'ok', 360);
  expectCalls(task, [0], [100], [230], [330]);
});

test('A throw on the last attempt rejects', { zh: '最后一次抛出异常时，Promise 被拒绝' }, () => {
  expectError(retry(taskThat(throws(first)), 1, 100), first, 0);
  expectError(retry(taskThat(fails(first), throws(second)), 2, 100), second, 130);
});

test('A plain value counts as a success', { zh: '返回普通值也算成功' }, () => {
  expectValue(retry(taskThat(() => 'plain'), 2, 100), 'plain');
  expectValue(retry(taskThat(fails(null), () => 0, gives('again')), 3, 100), 0, 130);
});

test('The delay may be 0, or very long', { zh: 'delay 可以是 0，也可以很长' }, () => {
  expectValue(retry(taskThat(fails(first), gives('ok')), 2, 0), 'ok', 60);
  expectValue(retry(taskThat(fails(first, 90), gives('ok')), 2, 600_000), 'ok', 600_120);
});

test('Calls are independent', { zh: '各次调用互不影响' }, () => {
  const task = taskThat(fails(first));
  expectError(retry(task, 3, 100), first, 290);
  later(50, () => expectValue(retry(taskThat(fails(second), gives('ok')), 2, 110), 'ok', 220));
  later(400, () => expectError(retry(task, 2, 100), first, 560));
});
