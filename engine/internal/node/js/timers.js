// timers/promises. It is JavaScript so that its promises take the same rounds as a program's would.
(function (loop) {
  'use strict';

  function wait(start, clear, options) {
    const { signal, ref = true } = options || {};
    if (signal && signal.aborted) return Promise.reject(loop.abortError(signal));
    let cancel;
    const promise = new Promise((resolve, reject) => {
      const handle = start(resolve);
      if (!ref) handle.unref();
      cancel = () => {
        clear(handle);
        reject(loop.abortError(signal));
      };
    });
    if (!signal) return promise;
    signal.addEventListener('abort', cancel);
    // Node's SafePromisePrototypeFinally wraps the promise before and after finally, which costs a round each time.
    const follow = (source) => new Promise((resolve, reject) => source.then(resolve, reject));
    return follow(follow(promise).finally(() => signal.removeEventListener('abort', cancel)));
  }

  function checkDelay(delay) {
    if (delay !== undefined && typeof delay !== 'number') loop.refuse(`timers/promises(${typeof delay})`);
  }

  function setTimeout(delay, value, options) {
    checkDelay(delay);
    return wait((done) => loop.setTimeout(done, delay, value), loop.clearTimeout, options);
  }

  function setImmediate(value, options) {
    return wait((done) => loop.setImmediate(done, value), loop.clearImmediate, options);
  }

  async function* setInterval(delay, value, { signal, ref = true } = {}) {
    checkDelay(delay);
    if (signal && signal.aborted) throw loop.abortError(signal);
    let owed = 0;
    let wake = null;
    const resume = (outcome) => {
      if (wake) wake(outcome());
      wake = null;
    };
    const handle = loop.setInterval(() => {
      owed++;
      resume(() => undefined);
    }, delay);
    if (!ref) handle.unref();
    const cancel = () => {
      loop.clearInterval(handle);
      resume(() => Promise.reject(loop.abortError(signal)));
    };
    if (signal) signal.addEventListener('abort', cancel, { once: true });
    try {
      while (!(signal && signal.aborted)) {
        if (owed === 0) await new Promise((resolve) => (wake = resolve));
        for (; owed > 0; owed--) yield value;
      }
      throw loop.abortError(signal);
    } finally {
      loop.clearInterval(handle);
      if (signal) signal.removeEventListener('abort', cancel);
    }
  }

  const scheduler = {
    yield: () => setImmediate(),
    wait: (delay, options) => setTimeout(delay, undefined, options),
  };
  return { setTimeout, setImmediate, setInterval, scheduler };
})
