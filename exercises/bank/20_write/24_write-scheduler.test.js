const { test } = require('node:test');
const { choose, later, after, failAfter, atOnce, spy, expectCalls, expectValue, expectError } = require('loopquiz');
const { Scheduler } = require('./write-scheduler.js');

// add('a', 100) adds a task that takes 100 ms and gives 'A'. In place of the time there may be a function.
function setUp(limit) {
  const scheduler = new Scheduler(limit);
  const bodies = {};
  const task = spy('task', (name) => bodies[name]());
  function add(name, body) {
    bodies[name] = typeof body === 'function' ? body : () => after(body, name.toUpperCase());
    return scheduler.add(() => task(name));
  }
  return { task, add };
}
const error = new Error('failed');
const throws = () => {
  throw error;
};

test('add gives the value of its task', { zh: 'add 得到任务的值' }, () => {
  const { add } = setUp(2);
  expectValue(add('a', 600_000), 'A', 600_000);
  expectValue(add('b', 100), 'B', 100);
  expectValue(add('c', () => after(100, 0)), 0, 200);
});

test('Tasks start in order, each as soon as a place is free', { zh: '任务按顺序开始，一有空位就开始' }, () => {
  const { task, add } = setUp(2);
  const [a, b] = choose([100, 350], [350, 100]);
  for (const [name, ms] of Object.entries({ a, b, c: 100, d: 200, e: 100 })) add(name, ms);
  expectCalls(task, [atOnce(0), 'a'], [0, 'b'], [atOnce(100), 'c'], [atOnce(200), 'd'], [atOnce(350), 'e']);
});

test('A long queue keeps its order', { zh: '队列很长时顺序也不变' }, () => {
  const { task, add } = setUp(1);
  const names = [...'abcdefghijkl'];
  for (const name of names) add(name, 20);
  expectCalls(task, ...names.map((name, i) => [20 * i, name]));
});

test('It keeps to any limit', { zh: '任何 limit 都要遵守' }, () => {
  const [limit, ...starts] = choose([1, 0, 130, 220, 280, 470], [3, 0, 0, 0, 60, 90], [10, 0, 0, 0, 0, 0]);
  const { task, add } = setUp(limit);
  for (const [name, ms] of Object.entries({ a: 130, b: 90, c: 60, d: 190, e: 20 })) add(name, ms);
  expectCalls(task, ...starts.map((at, i) => [at, 'abcde'[i]]));
});

test('A task that rejects frees its place, and only that', { zh: '被拒绝的任务让出自己的名额，不多不少' }, () => {
  const { task, add } = setUp(2);
  const reason = choose(error, undefined);
  expectError(add('a', () => failAfter(100, reason)), reason, 100);
  expectValue(add('b', 350), 'B');
  expectError(add('c', () => failAfter(100, error)), error, 200);
  expectValue(add('d', 300), 'D');
  later(250, () => expectValue(add('e', 50), 'E'));
  expectCalls(task, [0, 'a'], [0, 'b'], [atOnce(100), 'c'], [atOnce(200), 'd'], [atOnce(350), 'e']);
});

test('A task that throws frees its place, and only that', { zh: '抛出异常的任务让出自己的名额，不多不少' }, () => {
  const { task, add } = setUp(1);
  expectError(add('a', throws), error);
  expectValue(add('b', 100), 'B');
  expectError(add('c', throws), error);
  expectValue(add('d', 100), 'D');
  later(150, () => expectValue(add('e', 100), 'E'));
  expectCalls(task, [0, 'a'], [0, 'b'], [atOnce(100), 'c'], [100, 'd'], [atOnce(200), 'e']);
});

test('A task may return a plain value', { zh: '任务可以返回普通值' }, () => {
  const { task, add } = setUp(1);
  expectValue(add('a', () => 'plain'), 'plain');
  expectValue(add('b', 100), 'B');
  expectValue(add('c', () => undefined), undefined);
  expectValue(add('d', 100), 'D');
  expectCalls(task, [0, 'a'], [0, 'b'], [atOnce(100), 'c'], [100, 'd']);
});

test('Tasks may be added while others run', { zh: '其他任务运行时也可以添加任务' }, () => {
  const { task, add } = setUp(2);
  add('a', 300);
  later(53, () => add('b', 100));
  later(87, () => add('c', 100));
  later(181, () => add('d', 200));
  later(337, () => add('e', 50));
  expectCalls(task, [0, 'a'], [atOnce(53), 'b'], [atOnce(153), 'c'], [atOnce(253), 'd'], [atOnce(337), 'e']);
});

test('Tasks may be added after all have finished', { zh: '全部任务结束后还可以添加任务' }, () => {
  const { task, add } = setUp(2);
  add('a', 50);
  add('b', 100);
  add('c', 100);
  later(300, () => {
    add('d', 100);
    add('e', 200);
    expectValue(add('f', 50), 'F');
  });
  expectCalls(task, [0, 'a'], [0, 'b'], [50, 'c'], [atOnce(300), 'd'], [atOnce(300), 'e'], [atOnce(400), 'f']);
});

test('A task may add a task', { zh: '任务里可以添加任务' }, () => {
  const { task, add } = setUp(1);
  const adding = (name, value) => () => {
    expectValue(add(name, 100), name.toUpperCase());
    return after(100, value);
  };
  add('a', adding('b', 'A'));
  later(50, () => add('c', adding('e', 'C')));
  later(70, () => add('d', 100));
  expectCalls(task, [0, 'a'], [100, 'b'], [200, 'c'], [300, 'd'], [400, 'e']);
});

test('A task added when another has finished waits its turn', { zh: '在某个任务结束时添加的任务也要排队' }, () => {
  const { task, add } = setUp(1);
  add('a', 100).then(() => add('d', 100));
  add('b', 100);
  add('c', 100);
  expectCalls(task, [0, 'a'], [100, 'b'], [200, 'c'], [300, 'd']);
});

test('The same function may be added twice', { zh: '同一个函数可以添加两次' }, () => {
  const scheduler = new Scheduler(2);
  let count = 0;
  const next = () => after(70 * ++count, count);
  for (const [value, at] of [[1, 70], [2, 140], [3, 280], [4, 420]]) expectValue(scheduler.add(next), value, at);
});

test('Schedulers are independent', { zh: '各个调度器互不影响' }, () => {
  const [one, two] = [setUp(1), setUp(2)];
  one.add('a', 100);
  one.add('b', 100);
  for (const [name, ms] of Object.entries({ c: 50, d: 170, e: 80 })) two.add(name, ms);
  expectCalls(one.task, [0, 'a'], [100, 'b']);
  expectCalls(two.task, [0, 'c'], [0, 'd'], [50, 'e']);
});
