const { test } = require('node:test');
const assert = require('node:assert');
const { choose, later, atOnce, expectValue, expectError, expectNoTimers } = require('loopquiz');
const { wait } = require('./write-abortable-sleep.js');

const reason = new Error('cancelled');

test('It is fulfilled after ms, with or without a signal', { zh: '不管有没有 signal，都在 ms 毫秒后兑现' }, () => {
  expectValue(wait(100, choose(undefined, new AbortController().signal)), undefined, 100);
});

test("An abort rejects it at once, with the signal's reason", { zh: '中止时立即以 signal 的原因拒绝' }, () => {
  const controller = new AbortController();
  expectError(wait(300, controller.signal), reason, atOnce(100));
  later(100, () => controller.abort(reason));
  later(120, expectNoTimers);
});

test('A signal that is aborted already rejects it at once', { zh: 'signal 已经中止时立即拒绝' }, () => {
  expectError(wait(300, AbortSignal.abort(reason)), reason, atOnce(0));
  later(20, expectNoTimers);
});

test('One signal may serve many waits', { zh: '一个 signal 可以用于多次等待' }, () => {
  const controller = new AbortController();
  expectValue(wait(50, controller.signal), undefined, 50);
  expectError(wait(200, controller.signal), reason, 100);
  expectError(wait(300, controller.signal), reason, 100);
  later(100, () => controller.abort(reason));
});

test('A wait that has ended no longer listens to the signal', { zh: '等待结束后不再监听 signal' }, () => {
  const { signal } = new AbortController();
  const listening = new Set();
  const [add, remove] = [signal.addEventListener, signal.removeEventListener];
  signal.addEventListener = (type, listener, options) => {
    listening.add(listener);
    options?.signal?.addEventListener('abort', () => listening.delete(listener));
    add.call(signal, type, listener, options);
  };
  signal.removeEventListener = (type, listener) => {
    listening.delete(listener);
    remove.call(signal, type, listener);
  };
  wait(100, signal);
  later(120, () => assert.deepStrictEqual({ listeners: listening.size }, { listeners: 0 }));
});
