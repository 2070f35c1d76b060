const { test } = require('node:test');
const { choose, later, after, failAfter, oneAtATime, expectOrder, expectValue, expectError } = require('loopquiz');
const { series } = require('./write-series.js');

// Makes a task of each entry, such as { a: () => after(100, 'A') }, and fails if two of them overlap.
function tasksOf(bodies) {
  const task = oneAtATime('task', (name) => bodies[name]());
  return { task, tasks: Object.keys(bodies).map((name) => () => task(name)) };
}
const error = new Error('failed');
const throws = () => {
  throw error;
};

test('Each task starts only after the one before has finished', { zh: '前一个任务结束后才开始下一个' }, () => {
  const { task, tasks } = tasksOf({ a: () => after(choose(100, 3000), 'A'), b: () => after(200, 'B'), c: () => after(50, 'C') });
  expectValue(series(tasks), ['A', 'B', 'C']);
  expectOrder(task, ['a'], ['b'], ['c']);
});

test('No tasks give []', { zh: '没有任务时得到 []' }, () => {
  expectValue(series([]), []);
});

test('Any value is a result, and a task may return it plainly', { zh: '任何值都是结果，任务也可以直接返回普通值' }, () => {
  const values = [undefined, 0, null, [1, [2]], [], '', false, new Error('only a value'), 8, 9, 10, 11];
  expectValue(series(values.map((value) => () => value)), values);
  expectValue(series(values.map((value, i) => () => (i % 2 ? value : after(20, value)))), values);
});

test('The same function may appear twice', { zh: '同一个函数可以出现两次' }, () => {
  let count = 0;
  const next = () => after(50, ++count);
  expectValue(series([next, next, next]), [1, 2, 3]);
  expectValue(series([() => 'only']), ['only']);
});

test('At the first rejection it rejects and calls no more', { zh: '遇到第一个拒绝就拒绝，不再调用后面的任务' }, () => {
  const reason = choose(error, undefined);
  const { task, tasks } = tasksOf({ a: () => after(100, 'A'), b: () => failAfter(100, reason), c: () => 'C' });
  expectError(series(tasks), reason);
  expectOrder(task, ['a'], ['b']);
});

test('A throw is a failure too', { zh: '抛出异常同样算失败' }, () => {
  const { task, tasks } = tasksOf({ a: () => after(100, 'A'), b: throws, c: () => 'C' });
  expectError(series(tasks), error);
  expectOrder(task, ['a'], ['b']);
});

test('The first or the last task may be the one that fails', { zh: '失败的可能是第一个任务，也可能是最后一个' }, () => {
  const fails = choose(throws, () => failAfter(100, error));
  const { task, tasks } = tasksOf({ a: fails, b: () => 'B' });
  expectError(series(tasks), error);
  expectOrder(task, ['a']);
  later(200, () => expectError(series([() => 'A', fails]), error));
});

test('Calls are independent', { zh: '各次调用互不影响' }, () => {
  const other = series([() => after(70, 'x'), () => after(70, 'y')]);
  expectValue(series([() => after(100, 'a'), () => other]), ['a', ['x', 'y']]);
  expectValue(other, ['x', 'y']);
  expectValue(series([() => 'outer', () => series([() => after(30, 'inner')])]), ['outer', ['inner']]);
});
