const { test } = require('node:test');
const { choose, later, atOnce, spy, expectCalls, expectOrder, expectSoFar } = require('loopquiz');
const { batchUpdates } = require('./write-next-tick.js');

test('Updates made together are rendered together, afterwards', { zh: '同一段代码里的更新，之后合并渲染一次' }, () => {
  const render = spy('render');
  const update = batchUpdates(render);
  for (const change of ['a', 'b', 'a']) update(change);
  expectSoFar(render);
  expectOrder(render, [['a', 'b', 'a']]);
});

test('The render comes before any task', { zh: '渲染先于任何宏任务' }, () => {
  const render = spy('render');
  const rendered = () => expectSoFar(render, [['a']]);
  choose(setTimeout, setImmediate)(rendered);
  batchUpdates(render)('a');
});

test('A later update starts a new batch', { zh: '之后的更新属于新的一批' }, () => {
  const render = spy('render');
  const update = batchUpdates(render);
  update('a');
  later(100, () => ['b', 'c'].forEach((change) => update(change)));
  expectCalls(render, [0, ['a']], [100, ['b', 'c']]);
});

test('An update made by render is rendered next', { zh: 'render 里发起的更新在下一批渲染' }, () => {
  const render = spy('render', (changes) => void (changes[0] === 'a' && update('again')));
  const update = batchUpdates(render);
  update('a');
  expectCalls(render, [0, ['a']], [atOnce(0), ['again']]);
});

test('Each update function is independent', { zh: '每个 update 函数互不影响' }, () => {
  const [one, two] = [spy('one'), spy('two')];
  batchUpdates(one)('a');
  batchUpdates(two)('b');
  expectOrder(one, [['a']]);
  expectOrder(two, [['b']]);
});
