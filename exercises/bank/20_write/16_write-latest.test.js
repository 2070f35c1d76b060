const { test } = require('node:test');
const { choose, later, after, failAfter, spy, expectCalls, expectOrder } = require('loopquiz');
const { latestOnly } = require('./write-latest.js');

// Each load does the next of these things. A rejection of search is left unhandled, which fails the test.
function setUp(...loads) {
  let calls = 0;
  const load = spy('load', () => loads[calls++]());
  const show = spy('show');
  const search = latestOnly(load, show);
  return { load, show, search: (query) => void Promise.resolve(search(query)).then() };
}
const gives = (ms, value) => () => after(ms, value);
const fails = (ms) => () => failAfter(ms, new Error('failed'));
const throws = () => {
  throw new Error('failed');
};

test('search passes the value of load(query) to show', { zh: 'search 把 load(query) 的值传给 show' }, () => {
  const [query, value] = choose(['a', 'A'], ['', undefined], [' B ', 0], ['c', []]);
  const { load, show, search } = setUp(gives(100, value));
  search(query);
  expectCalls(load, [0, query]);
  expectCalls(show, [100, value]);
});

test('A value is not shown if search has been called again since', { zh: '如果之后又调用过 search，就不显示这个值' }, () => {
  const { load, show, search } = setUp(gives(choose(300, 100), 'A'), gives(150, 'B'));
  const second = choose(50, 0);
  search('a');
  later(second, () => search('b'));
  expectCalls(load, [0, 'a'], [second, 'b']);
  expectCalls(show, [second + 150, 'B']);
});

test('Of several that overlap, only the last is shown', { zh: '多次搜索重叠时，只显示最后一次' }, () => {
  const b = choose(300, 50);
  const { show, search } = setUp(gives(choose(400, 100), 'A'), gives(b, 'B'), gives(350, 'C'));
  search('a');
  later(30, () => search('b'));
  later(130, () => search('c'));
  expectCalls(show, ...(b < 100 ? [[80, 'B']] : []), [480, 'C']);
});

test('Searches that do not overlap are all shown', { zh: '互不重叠的搜索都要显示' }, () => {
  const { show, search } = setUp(gives(50, 'A'), gives(50, 'A'), gives(50, 'B'));
  search('a');
  later(100, () => search('a'));
  later(200, () => search('b'));
  expectCalls(show, [50, 'A'], [150, 'A'], [250, 'B']);
});

test('The same query may be asked twice', { zh: '同一个查询可能发起两次' }, () => {
  const queries = choose(['a', 'a'], ['a', 'b', 'a']);
  const slow = choose(400, 100);
  const { load, show, search } = setUp(...queries.map((_, i) => (i < queries.length - 1 ? gives(slow, 'old') : gives(150, 'new'))));
  queries.forEach((query, i) => later(30 * i, () => search(query)));
  expectOrder(load, ...queries.map((query) => [query]));
  expectOrder(show, ['new']);
});

test('A load that fails shows nothing, and search neither throws nor rejects', { zh: '加载失败时什么也不显示，search 不抛异常也不拒绝' }, () => {
  const { show, search } = setUp(choose(fails(100), throws, () => failAfter(100)), gives(100, 'B'));
  search('a');
  later(200, () => search('b'));
  expectCalls(show, [300, 'B']);
});

test('An older value is not shown when the latest load fails', { zh: '最新的加载失败时，也不显示旧的值' }, () => {
  const { show, search } = setUp(gives(choose(300, 100), 'A'), choose(fails(100), throws));
  search('a');
  later(50, () => search('b'));
  expectCalls(show);
});

test('An older failure does not hide the latest value', { zh: '旧的加载失败，不影响显示最新的值' }, () => {
  const { show, search } = setUp(fails(choose(100, 300)), gives(150, 'B'));
  search('a');
  later(50, () => search('b'));
  expectCalls(show, [200, 'B']);
});

test('load may give the same promise again', { zh: 'load 可能再次返回同一个 Promise' }, () => {
  const cached = after(200, 'A');
  const { show, search } = setUp(() => cached, () => cached);
  search('a');
  later(50, () => search('a'));
  expectCalls(show, [200, 'A']);
});

test('load may return a plain value', { zh: 'load 可以返回普通值' }, () => {
  const { show, search } = setUp(gives(100, 'A'), () => 'B');
  search('a');
  later(50, () => search('b'));
  expectCalls(show, [50, 'B']);
});

test('show may call search', { zh: 'show 里可以调用 search' }, () => {
  const show = spy('show', (value) => void (value === 'a!' && search('b')));
  const search = latestOnly((query) => after(100, `${query}!`), show);
  search('a');
  expectCalls(show, [100, 'a!'], [200, 'b!']);
});

test('Each search function is independent', { zh: '每个 search 函数互不影响' }, () => {
  const [one, two] = [setUp(gives(200, 'A')), setUp(gives(100, 'B'))];
  one.search('a');
  later(50, () => two.search('b'));
  expectCalls(one.show, [200, 'A']);
  expectCalls(two.show, [150, 'B']);
});
