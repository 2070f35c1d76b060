const { test } = require('node:test');
const { choose, after, spy, expectCalls, expectOrder } = require('loopquiz');
const { makeTea } = require('./fix-print-order.js');

// Other logging is let through unseen.
function watchConsole() {
  const log = spy('console.log');
  test.mock.method(console, 'log', (line) => /^(fill the|the water|the .* is ready$|drink the)/.test(line) && log(line));
  return log;
}

test('The lines come in order, however long the water takes', { zh: '不管水要烧多久，各行都按顺序打印' }, () => {
  const [log, tea, ms] = [watchConsole(), choose('oolong', 'mint'), choose(50, 300)];
  makeTea(tea, spy('boil', () => after(ms)), 200);
  expectOrder(log, ['fill the kettle'], ['the water boils'], [`the ${tea} is ready`], [`drink the ${tea}`]);
});

test('Each line is printed when it becomes true', { zh: '每一行都在事情发生时打印' }, () => {
  const [log, [boiling, ms]] = [watchConsole(), choose([100, 200], [400, 50])];
  const boil = spy('boil', () => after(boiling));
  makeTea('mint', boil, ms);
  expectCalls(boil, [0]);
  expectCalls(log, [0, 'fill the kettle'], [boiling, 'the water boils'], [boiling + ms, 'the mint is ready'], [boiling + ms, 'drink the mint']);
});
