const { test } = require('node:test');
const { choose, later, after, failAfter, oneAtATime, expectOrder, expectValue, expectError } = require('loopquiz');
const { Lock } = require('./write-lock.js');

// run('a', 100) runs a task that takes 100 ms and gives 'A'. In place of the time there may be a function.
function setUp() {
  const lock = new Lock();
  const bodies = {};
  const task = oneAtATime('task', (name) => bodies[name]());
  function run(name, body) {
    bodies[name] = typeof body === 'function' ? body : () => after(body, name.toUpperCase());
    return lock.run(() => task(name));
  }
  return { task, run };
}
const inOrder = (task, names) => expectOrder(task, ...[...names].map((name) => [name]));
const error = new Error('failed');
const throws = () => {
  throw error;
};

test('Tasks run one at a time, in the order of the calls', { zh: '任务按调用顺序运行，一次只运行一个' }, () => {
  const { task, run } = setUp();
  for (const [name, ms] of Object.entries({ a: choose(300, 1200), b: 100, c: 200, d: 50 })) expectValue(run(name, ms), name.toUpperCase());
  inOrder(task, 'abcd');
});

test('run settles as its own task does', { zh: 'run 的结果只取决于自己的任务' }, () => {
  const { run } = setUp();
  expectValue(run('a', () => after(100, 0)), 0);
  expectValue(run('b', () => 'plain'), 'plain');
  expectValue(run('c', () => undefined), undefined);
  run('d', () => new Promise(() => {}));
  run('e', 100); // whose turn never comes
});

test('A task that rejects releases the lock', { zh: '任务被拒绝也会释放锁' }, () => {
  const { task, run } = setUp();
  const reason = choose(error, undefined);
  expectError(run('a', () => failAfter(100, reason)), reason);
  expectValue(run('b', 100), 'B');
  expectError(run('c', () => failAfter(100, error)), error);
  expectValue(run('d', 100), 'D');
  expectError(run('e', () => failAfter(100, error)), error);
  inOrder(task, 'abcde');
});

test('A task that throws releases the lock', { zh: '任务抛出异常也会释放锁' }, () => {
  const { task, run } = setUp();
  expectError(run('a', throws), error);
  expectValue(run('b', 100), 'B');
  expectError(run('c', throws), error);
  expectValue(run('d', 100), 'D');
  later(150, () => expectValue(run('e', 100), 'E'));
  inOrder(task, 'abcde');
});

test('A call that comes later waits behind all earlier ones', { zh: '后来的调用排在所有先来的调用之后' }, () => {
  const { task, run } = setUp();
  run('a', choose(105, 122));
  for (const [name, ms] of Object.entries({ b: 11, c: 33, d: 57, e: 168, f: 479 })) later(ms, () => run(name, 100));
  inOrder(task, 'abcdef');
});

test('A call made when a task has finished waits its turn', { zh: '在某个任务结束时发起的调用也要排队' }, () => {
  const { task, run } = setUp();
  run('a', 100).then(() => run('d', 100));
  run('b', 100);
  run('c', 100);
  inOrder(task, 'abcd');
});

test('The lock works again after it has been idle', { zh: '锁空闲之后还能继续使用' }, () => {
  const { task, run } = setUp();
  run('a', choose(100, () => failAfter(100, error))).catch(() => {});
  later(200, () => {
    expectValue(run('b', 100), 'B');
    expectValue(run('c', 100), 'C');
  });
  inOrder(task, 'abc');
});

test('A task may call run without awaiting it', { zh: '任务里可以调用 run，只要不等待它' }, () => {
  const { task, run } = setUp();
  const calling = (name, value) => () => {
    expectValue(run(name, 100), name.toUpperCase());
    return after(100, value);
  };
  expectValue(run('a', calling('b', 'A')), 'A');
  later(50, () => run('c', calling('e', 'C')));
  later(70, () => run('d', 100));
  inOrder(task, 'abcde');
});

test('The same function may be run twice', { zh: '同一个函数可以运行两次' }, () => {
  const lock = new Lock();
  let count = 0;
  const next = oneAtATime('next', () => after(50, ++count));
  for (const value of [1, 2, 3]) expectValue(lock.run(() => next()), value);
  for (const value of [4, 5]) expectValue(lock.run(next), value);
});

test('Locks are independent', { zh: '各把锁互不影响' }, () => {
  const [one, two] = [setUp(), setUp()];
  expectValue(one.run('a', () => two.run('b', 100)), 'B');
});
