const { test } = require('node:test');
const { choose, later, after, failAfter, spy, expectCalls, expectOrder } = require('loopquiz');
const { createViewer } = require('./fix-stale-response.js');

function setUp(...loads) {
  const render = spy('render');
  return { render, open: createViewer(spy('load', (page) => loads.shift()(page)), render) };
}
const gives = (ms, mark = '') => (page) => after(ms, `page ${page}${mark}`);
const fails = (ms) => () => failAfter(ms, new Error('offline'));

test("It shows 'loading', and then the page or 'failed'", { zh: "先显示 'loading'，再显示页面或 'failed'" }, () => {
  const { render, open } = setUp(gives(100), fails(100));
  open('a');
  later(200, () => open('b'));
  expectCalls(render, [0, 'loading'], [100, 'page a'], [200, 'loading'], [300, 'failed']);
});

test('Only the page opened last is shown', { zh: '只显示最后打开的页面' }, () => {
  const { render, open } = setUp(gives(choose(300, 100), ' (old)'), gives(150));
  const second = choose('b', 'a');
  open('a');
  later(50, () => open(second));
  expectCalls(render, [0, 'loading'], [50, 'loading'], [200, `page ${second}`]);
});

test('The failure of an earlier page is not shown', { zh: '不显示之前页面的失败' }, () => {
  const { render, open } = setUp(fails(choose(300, 100)), gives(150));
  open('a');
  later(50, () => open('b'));
  expectCalls(render, [0, 'loading'], [50, 'loading'], [200, 'page b']);
});

test('Viewers are independent', { zh: '各个查看器互不影响' }, () => {
  const [one, two] = [setUp(gives(200)), setUp(gives(100))];
  one.open('a');
  two.open('b');
  expectOrder(one.render, ['loading'], ['page a']);
});
