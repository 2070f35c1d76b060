const { test } = require('node:test');
const assert = require('node:assert');
const { choose, later, after, atOnce, eachMicrotask, expectValue, expectError, errorLike } = require('loopquiz');
const { AsyncQueue } = require('./write-async-queue.js');

const closed = () => errorLike(new Error('closed'));

test('take gives the values in the order they were put', { zh: 'take 按放入的顺序取出值' }, () => {
  const queue = new AsyncQueue();
  const values = ['a', undefined, 0];
  for (const value of values) queue.put(value);
  for (const value of values) expectValue(queue.take(), value, atOnce(0));
});

test('Takers wait in order, and each value goes to one of them', { zh: '等待者按顺序排队，每个值只给其中一个' }, () => {
  const queue = new AsyncQueue();
  expectValue(queue.take(), 'a', atOnce(100));
  expectValue(queue.take(), 'b', atOnce(200));
  later(100, () => queue.put('a'));
  later(200, () => ['b', 'c'].forEach((value) => queue.put(value)));
  later(choose(300, 150), () => expectValue(queue.take(), 'c'));
});

test('A new taker does not get ahead of one that waits', { zh: '新来的不能抢在等待者前面' }, () => {
  const queue = new AsyncQueue();
  let takers = 0;
  const take = () => expectValue(queue.take(), ++takers);
  take();
  const crowdIn = () => eachMicrotask(take);
  const putFirst = () => queue.put(1);
  for (const step of choose([putFirst, crowdIn], [crowdIn, putFirst])) step();
  later(100, () => {
    for (let value = 2; value <= takers; value++) queue.put(value);
  });
});

test('close rejects the takers that wait', { zh: 'close 让等待者被拒绝' }, () => {
  const queue = new AsyncQueue();
  expectError(queue.take(), closed(), 100);
  expectError(queue.take(), closed(), 100);
  later(100, () => queue.close());
});

test('After close, what is left can be taken and nothing can be put', { zh: '关闭后剩下的值仍可取出，但不能再放入' }, () => {
  const queue = new AsyncQueue();
  queue.put('a');
  queue.close();
  assert.throws(() => queue.put('b'), { message: 'closed' });
  expectValue(queue.take(), 'a');
  expectError(queue.take(), closed());
});

test('for await takes values until the queue is closed and empty', { zh: 'for await 持续取值，直到队列关闭且为空' }, () => {
  const queue = new AsyncQueue();
  const ms = choose(10, 300);
  async function collect() {
    const seen = [];
    for await (const value of queue) seen.push(await after(ms, value));
    return seen;
  }
  queue.put('a');
  expectValue(collect(), ['a', undefined, 'c']);
  later(50, () => queue.put(undefined));
  later(100, () => queue.put('c'));
  later(150, () => queue.close());
});
