const { test } = require('node:test');
const { choose, later, after, failAfter, spy, expectCalls, expectValue, expectError, expectNoTimers, errorLike } = require('loopquiz');
const { poll } = require('./write-poll.js');

// Each check does the next of these things, and then the last again.
function checkThat(...steps) {
  let calls = 0;
  return spy('check', () => steps[Math.min(calls++, steps.length - 1)]());
}
const gives = (value, ms = 30) => () => after(ms, value);
const timeout = () => errorLike(new Error('timeout'));
const error = new Error('failed');

test('It gives the first truthy value', { zh: '得到第一个真值' }, () => {
  const check = checkThat(choose(gives('ready'), () => 'ready'));
  expectValue(poll(check, 100, 1000), 'ready');
  expectCalls(check, [0]);
  later(50, expectNoTimers);
});

test('It waits the interval after each check has finished', { zh: '每次检查结束后再等待 interval' }, () => {
  const ms = choose(30, 150);
  const check = checkThat(gives(null, ms), gives(false, ms), gives('ready', ms));
  expectValue(poll(check, 100, 1000), 'ready', 3 * ms + 200);
  expectCalls(check, [0], [ms + 100], [2 * ms + 200]);
});

test('A check that fails ends it', { zh: '检查失败就结束' }, () => {
  const throws = () => {
    throw error;
  };
  const check = checkThat(gives(null), choose(() => failAfter(30, error), throws));
  expectError(poll(check, 100, 1000), error);
  expectCalls(check, [0], [130]);
  later(200, expectNoTimers);
});

test('It times out between two checks', { zh: '在两次检查之间超时' }, () => {
  const check = checkThat(gives(null));
  expectError(poll(check, 100, 200), timeout(), 200);
  expectCalls(check, [0], [130]);
  later(220, expectNoTimers);
});

test('It times out during a check, and starts no more', { zh: '在检查进行中超时，之后不再检查' }, () => {
  const check = checkThat(choose(gives(null, 300), gives('late', 300), () => failAfter(300, error)), gives('too late'));
  expectError(poll(check, 100, 200), timeout(), 200);
  expectCalls(check, [0]);
});
