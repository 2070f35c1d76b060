// Runs a task's scenarios on a real Node, for every combination of their choices. Promises, immediates, assert and
// mock are Node's own. The clock is virtual, so that a busy machine changes nothing and a long wait costs nothing.
(async function (input) {
  'use strict';
  const { helpers, scenarios, solutions } = input;
  const { mock } = require('node:test');
  const { isDeepStrictEqual } = require('node:util');
  const nextTurn = require('node:timers/promises').setImmediate;
  const write = process.stdout.write.bind(process.stdout);
  const maxTimers = 3000;
  let run; // the one that is going on

  function startTimer(repeats, callback, delay, ...args) {
    const ms = delay >= 1 && delay < 2 ** 31 ? Math.trunc(delay) : 1;
    let refed = true;
    const setRef = (value) => () => {
      refed = value;
      return timer;
    };
    const timer = {
      ref: setRef(true),
      unref: setRef(false),
      hasRef: () => refed,
      close() {
        run.timers.delete(timer);
        return timer;
      },
      [Symbol.toPrimitive]: () => run.identified.indexOf(timer) + 1 || run.identified.push(timer),
      refresh() {
        run.timers.delete(timer);
        run.timers.set(timer, run.now + ms);
        return timer;
      },
      fire() {
        if (repeats) timer.refresh();
        else run.timers.delete(timer);
        callback.apply(timer, args);
      },
    };
    return timer.refresh();
  }

  // Reading the clock moves it on, so that a busy-wait ends.
  const readClock = () => (run.now += ++run.readings % 64 === 0 ? 1 : 0);
  globalThis.setTimeout = (...args) => startTimer(false, ...args);
  globalThis.setInterval = (...args) => startTimer(true, ...args);
  globalThis.clearTimeout = globalThis.clearInterval = (timer) => void run.timers.delete(typeof timer === 'object' ? timer : run.identified[timer - 1]);
  Date.now = () => 1.7e12 + readClock();
  globalThis.Date = new Proxy(Date, { construct: (real, args, heir) => Reflect.construct(real, args.length ? args : [Date.now()], heir) });
  performance.now = readClock;
  process.hrtime.bigint = () => BigInt(readClock() * 1e6);
  AbortSignal.timeout = (ms) => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(new DOMException('The operation was aborted due to timeout', 'TimeoutError')), ms).unref();
    return controller.signal;
  };
  const sleep = (ms, value, { signal } = {}) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const timer = setTimeout(resolve, ms, value);
      signal?.addEventListener('abort', () => {
        clearTimeout(timer);
        reject(signal.reason);
      });
    });
  async function* every(ms, value) {
    let ticks = 0;
    let wake = () => {};
    const timer = setInterval(() => {
      ticks++;
      wake();
    }, ms);
    try {
      for (; ; ticks--) {
        if (ticks === 0) await new Promise((resolve) => (wake = resolve));
        yield value;
      }
    } finally {
      clearInterval(timer);
    }
  }
  const timerModules = {
    timers: { ...require('node:timers'), setTimeout, setInterval, clearTimeout, clearInterval },
    'timers/promises': { ...require('node:timers/promises'), setTimeout: sleep, setInterval: every, scheduler: { wait: (ms) => sleep(ms), yield: nextTurn } },
  };
  setTimeout[Symbol.for('nodejs.util.promisify.custom')] = sleep;
  process.stdout.write = process.stderr.write = () => true;
  globalThis.fetch = () => Promise.reject(new TypeError('fetch failed'));
  for (const event of ['uncaughtException', 'unhandledRejection']) process.on(event, () => (run.failed = true));

  // Fires each timer when Node has nothing else to do.
  async function spin() {
    const busy = () => process.getActiveResourcesInfo().some((kind) => /Immediate|Req/.test(kind));
    for (let fired = 0; ; fired++) {
      for (let turns = 0; turns < 64 && (turns === 0 || busy()); turns++) await nextTurn();
      if (fired === maxTimers || ![...run.timers.keys()].some((timer) => timer.hasRef())) return;
      const [timer, due] = [...run.timers].reduce((first, other) => (other[1] < first[1] ? other : first));
      run.now = Math.max(run.now, due);
      setImmediate(timer.fire);
    }
  }

  function evaluate(source, require) {
    const module = { exports: {} };
    const lookup = new Function('module', 'exports', 'require', `${source.replace(/^#!/, '//')}\n;return function () { return eval(arguments[0]); }`)(module, module.exports, require);
    const find = (name) => lookup(`typeof ${name} === 'undefined' ? undefined : ${name}`);
    return new Proxy({}, { get: (_, name) => module.exports[name] ?? module.exports.default?.[name] ?? find(name) ?? module.exports.default ?? module.exports });
  }

  // Collects the steps of each test: its hooks and itself.
  function testModule(tests) {
    let groups = [[]];
    const declarer = (declare) =>
      Object.assign((...args) => args.some((arg) => arg?.skip || arg?.todo) || declare(args.at(-1)), { skip() {}, todo() {} });
    const test = declarer((body) => {
      const around = groups;
      const hooks = (name, order) => order.flat().filter((hook) => hook.name === name).map((hook) => hook.body);
      const outwards = around.toReversed();
      tests.push(() => [...hooks('before', around), ...hooks('beforeEach', around), body, ...hooks('afterEach', outwards), ...hooks('after', outwards)]);
    });
    const describe = declarer((body) => {
      groups = [...groups, []];
      body();
      groups = groups.slice(0, -1);
    });
    for (const name of ['before', 'beforeEach', 'afterEach', 'after']) test[name] = (body) => groups.at(-1).push({ name, body });
    return Object.assign(test, { test, it: test, describe, suite: describe, mock });
  }

  const host = {
    choose(options) {
      run.choices.push(options);
      return run.path[run.choices.length - 1] ?? 0;
    },
    elapsed: () => run.now - run.start,
    timers: () => run.timers.size,
    awaiting: (change) => (run.awaited += change),
    equal: isDeepStrictEqual,
    call: (_, body, receiver, args) => Reflect.apply(body, receiver, args),
    fail(kind) {
      run.failed = true;
      throw new Error(kind);
    },
  };

  async function runSteps(steps) {
    const context = { mock, assert: require('node:assert'), diagnostic() {}, after: (body) => steps.push(body) };
    run.awaited++;
    for (const step of steps) {
      await (step.length < 2 ? step(context) : new Promise((resolve, reject) => step(context, (error) => (error ? reject(error) : resolve()))));
    }
    run.awaited--;
  }

  const patchable = [globalThis, console, Promise, Promise.prototype, Array, Array.prototype, Date, Math];
  const pristine = patchable.map((owner) => Object.entries(Object.getOwnPropertyDescriptors(owner)).filter(([, { writable }]) => writable));

  // Runs one test afresh, and gives the number of tests.
  async function runOnce(solution, index, path) {
    run = { now: 0, start: 0, readings: 0, timers: new Map(), identified: [], awaited: 0, path, choices: [], failed: false };
    const tests = [];
    const library = (0, eval)(helpers)(host);
    const builtin = (name) => timerModules[name.replace('node:', '')] ?? require(name);
    const modules = { loopquiz: library.exports, 'node:test': testModule(tests) };
    try {
      evaluate(scenarios, (name) => (name.startsWith('.') ? (modules['.'] ??= evaluate(solution, (own) => (own === 'node:test' ? testModule([]) : builtin(own)))) : (modules[name] ?? builtin(name))));
      await spin();
      run.start = run.now;
      library.begin();
      runSteps(tests[index]());
      await spin();
      library.end();
    } catch {
      run.failed = true;
    }
    mock.reset();
    patchable.forEach((owner, i) => pristine[i].forEach(([name, { value }]) => owner[name] === value || Reflect.set(owner, name, value)));
    return tests.length;
  }

  for (const solution of solutions) {
    const passed = [];
    let runs = 0;
    for (let index = 0, count = 1; index < count; index++) {
      const paths = [[]];
      passed[index] = true;
      for (let next = 0; next < paths.length && passed[index]; next++, runs++) {
        const path = paths[next];
        count = await runOnce(solution, index, path);
        passed[index] = !run.failed && run.awaited === 0;
        for (let at = path.length; at < run.choices.length; at++) {
          for (let option = 1; option < run.choices[at]; option++) paths.push([...path, ...Array(at - path.length).fill(0), option]);
        }
      }
    }
    write(`${JSON.stringify({ passed, runs })}\n`);
  }
})
