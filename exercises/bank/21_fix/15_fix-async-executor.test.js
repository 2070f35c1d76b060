const { test } = require('node:test');
const { choose, later, after, failAfter, spy, expectCalls, expectValue, expectError } = require('loopquiz');
const { connect } = require('./fix-async-executor.js');

const error = new Error('refused');
const getToken = () => after(100, 'key');

test('It gives the socket that opens', { zh: '得到打开的 socket' }, () => {
  const token = choose('key', 'pass');
  const openSocket = (given, onOpen) => later(50, () => onOpen(`socket for ${given}`));
  expectValue(connect(() => after(100, token), openSocket), `socket for ${token}`, 150);
});

test('It rejects if the socket reports an error', { zh: 'socket 报告错误时拒绝' }, () => {
  expectError(connect(getToken, (token, onOpen, onError) => later(50, () => onError(error))), error);
});

test('It rejects if there is no token', { zh: '拿不到 token 时拒绝' }, () => {
  const openSocket = spy('openSocket');
  expectError(connect(spy('getToken', () => failAfter(100, error)), openSocket), error);
  expectCalls(openSocket);
});

test('It rejects if openSocket throws', { zh: 'openSocket 抛出异常时拒绝' }, () => {
  const throws = () => {
    throw error;
  };
  expectError(connect(getToken, throws), error);
});
