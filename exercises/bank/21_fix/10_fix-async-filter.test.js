const { test } = require('node:test');
const { choose, after, failAfter, spy, expectCalls, expectValue, expectError } = require('loopquiz');
const { reachable } = require('./fix-async-filter.js');

const error = new Error('no network');

test('It keeps the hosts that answer, in their order', { zh: '按原顺序保留有响应的主机' }, () => {
  const [times, down] = [{ a: choose(100, 300), b: 200, c: 50 }, choose('b', 'c')];
  const ping = spy('ping', (host) => after(times[host], host !== down));
  expectValue(reachable(['a', 'b', 'c'], ping), ['a', 'b', 'c'].filter((host) => host !== down));
});

test('All hosts are pinged at the same time, once each', { zh: '同时 ping 所有主机，每台一次' }, () => {
  const ping = spy('ping', () => after(100, true));
  expectValue(reachable(['a', 'b'], ping), ['a', 'b'], 100);
  expectCalls(ping, [0, 'a'], [0, 'b']);
});

test('It rejects if a ping does', { zh: '有 ping 被拒绝，它就被拒绝' }, () => {
  const ms = choose(100, 300);
  expectError(reachable(['a', 'b'], (host) => (host === 'b' ? failAfter(ms, error) : after(200, true))), error);
});
