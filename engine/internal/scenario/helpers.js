// require('loopquiz'), which docs/tasks.md describes. It runs in the engine and on a real Node, each with its own host.
(function (host) {
  'use strict';
  const slack = 5; // a timer may be off by less than this many milliseconds
  const microtasks = 16;
  const anyTime = -1;
  const records = new WeakMap(); // the name and the calls of each spy
  const likenesses = new WeakMap();
  const atTheEnd = [];
  let began = false;
  let ownTimers = 0;
  let events = 0;
  let prompt = false; // no timer has fired since the scenario's latest event

  function startTimer(ms, callback) {
    ownTimers++;
    setTimeout(() => {
      ownTimers--;
      callback();
    }, ms);
  }

  function markEvent() {
    const event = ++events;
    prompt = true;
    startTimer(0, () => (prompt &&= event !== events));
  }

  function later(ms, action) {
    startTimer(ms, () => {
      markEvent();
      action();
    });
  }

  const after = (ms, value) => new Promise((resolve) => later(ms, () => resolve(value)));
  const failAfter = (ms, reason) => new Promise((_, reject) => later(ms, () => reject(reason)));

  // How many microtasks a solution takes to react is its own affair, so this acts in every one of them.
  function eachMicrotask(action, round = 1) {
    action(round);
    if (round < microtasks) Promise.resolve().then(() => eachMicrotask(action, round + 1));
  }

  const stamp = () => ({ at: host.elapsed(), prompt });
  const timeOf = (time) => (typeof time === 'number' ? { at: time, prompt: false } : time);
  const onTime = (wanted, seen) =>
    wanted.at === anyTime || (seen.at > wanted.at - slack && seen.at < wanted.at + slack && (seen.prompt || !wanted.prompt));

  function spy(name, body = () => {}) {
    const calls = [];
    const { [name]: spied } = {
      [name](...args) {
        calls.push({ ...stamp(), args });
        return host.call(name, body, this, args);
      },
    };
    records.set(spied, { name, calls });
    return spied;
  }

  function oneAtATime(name, body) {
    let running = null;
    return spy(name, (...args) => {
      if (running) host.fail('overlap', args, running, name);
      running = args;
      const release = () => (running = null);
      let result;
      try {
        return (result = body(...args));
      } finally {
        // The promise that the solution gets is a new one, so a rejection that it drops is still unhandled.
        if (result instanceof Promise) return result.finally(release);
        release();
      }
    });
  }

  function compareCalls(spied, wanted) {
    const { name, calls } = records.get(spied);
    const agree = (want, call) => want && call && onTime(want, call) && want.args.every((arg, n) => same(call.args[n], arg));
    let agreed = 0;
    while (agree(wanted[agreed], calls[agreed])) agreed++;
    if (agreed < calls.length || agreed < wanted.length) host.fail('calls', wanted, calls, name, agreed);
  }

  const timed = (calls) => calls.map(([time, ...args]) => ({ ...timeOf(time), args }));
  const untimed = (calls) => calls.map((args) => ({ at: anyTime, args }));

  // An error must be the very one, unless errorLike made it.
  function same(actual, expected) {
    const kind = likenesses.get(expected);
    if (kind) return kind.isPrototypeOf(actual) && (expected.message === '' || actual.message === expected.message);
    return expected instanceof Error ? actual === expected : host.equal(actual, expected);
  }

  function settles(promise, fulfilled, expected, time = anyTime) {
    if (typeof promise?.then !== 'function') host.fail('not-promise', expected, promise);
    host.awaiting(1);
    return new Promise((resolve) => {
      let settled = false;
      const check = (state) => (actual) => {
        if (settled) return;
        settled = true;
        if (state !== fulfilled) host.fail(state ? 'fulfilled' : 'rejected', expected, actual);
        if (!same(actual, expected)) host.fail('differs', expected, actual);
        if (!onTime(timeOf(time), stamp())) host.fail('time', timeOf(time).at);
        host.awaiting(-1);
        resolve(state ? undefined : actual);
      };
      promise.then(check(true), check(false));
    });
  }

  const exports = {
    choose: (...options) => options[host.choose(options.length)],
    later: (ms, action) => (ms > 0 ? later(ms, action) : void action()),
    after,
    failAfter,
    eachMicrotask: (action) => eachMicrotask(action),
    atOnce: (ms) => ({ at: ms, prompt: true }),
    spy,
    oneAtATime,
    expectCalls: (spied, ...calls) => void atTheEnd.push(() => compareCalls(spied, timed(calls))),
    expectOrder: (spied, ...calls) => void atTheEnd.push(() => compareCalls(spied, untimed(calls))),
    expectSoFar: (spied, ...calls) => compareCalls(spied, untimed(calls)),
    expectValue: (promise, value, time) => settles(promise, true, value, time),
    expectError: (promise, reason, time) => settles(promise, false, reason, time),
    expectNoTimers() {
      if (host.timers() > ownTimers) host.fail('timer');
    },
    errorLike(error) {
      likenesses.set(error, Object.getPrototypeOf(error));
      return error;
    },
    forbid(owner, method) {
      const original = owner[method];
      const name = owner === globalThis ? method : `${owner.name ?? `${owner.constructor.name}.prototype`}.${method}`;
      owner[method] = function (...args) {
        if (began) host.fail('forbidden', undefined, undefined, name);
        return Reflect.apply(original, this, args);
      };
    },
  };

  function begin() {
    began = true;
    markEvent();
  }

  return { exports, begin, rested: () => ownTimers > 0 && host.fail('busy'), end: () => atTheEnd.forEach((check) => check()) };
})
