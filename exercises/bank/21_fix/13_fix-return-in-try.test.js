const { test } = require('node:test');
const { choose, later, after, failAfter, spy, expectCalls, expectValue, expectError } = require('loopquiz');
const { withConnection } = require('./fix-return-in-try.js');

const error = new Error('bad query');
function setUp() {
  const close = spy('close');
  return { close, open: () => after(50, { close, name: 'db' }) };
}

test('The connection is closed when the work has finished', { zh: '工作完成后才关闭连接' }, () => {
  const [{ close, open }, ms] = [setUp(), choose(100, 300)];
  expectValue(withConnection(open, spy('work', ({ name }) => after(ms, `rows of ${name}`))), 'rows of db');
  expectCalls(close, [50 + ms]);
});

test('It is closed when the work has failed', { zh: '工作失败后也要关闭' }, () => {
  const { close, open } = setUp();
  expectError(withConnection(open, () => failAfter(100, error)), error);
  expectCalls(close, [150]);
});

test('The work may throw, or return a plain value', { zh: '工作可以抛出异常，也可以返回普通值' }, () => {
  const { close, open } = setUp();
  const throws = () => {
    throw error;
  };
  expectError(withConnection(open, throws), error);
  later(100, () => expectValue(withConnection(open, () => 'plain'), 'plain'));
  expectCalls(close, [50], [150]);
});
