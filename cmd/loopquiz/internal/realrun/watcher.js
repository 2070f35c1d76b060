// Runs before a page's own scripts. It keeps what the page logs and knows when the page has gone quiet,
// without queueing any task or microtask of its own.
(() => {
  const QUIET_MILLISECONDS = 120;
  const MOST_PRINTED = 2 ** 23; // twice what the engine allows; an endless program passes it at once
  const ANY_OBJECT = '\uFFFC';
  const now = performance.now.bind(performance);
  const pending = new Set();
  const counts = new Map();
  const timers = new Map();
  let printed = '';
  let indent = '';
  let busyUntil = 0;

  const busy = (milliseconds = 0) => { busyUntil = Math.max(busyUntil, now() + milliseconds); };

  function word(value) {
    if (Object(value) === value) return ANY_OBJECT;
    if (typeof value === 'bigint') return `${value}n`;
    return Object.is(value, -0) ? '-0' : String(value);
  }

  const specifiers = {
    s: word,
    d: (value) => word(typeof value === 'bigint' ? value : Number(value)),
    i: (value) => word(typeof value === 'bigint' ? value : parseInt(value, 10)),
    f: (value) => word(parseFloat(value)),
    c: () => '',
  };

  function log(...args) {
    if (typeof args[0] === 'string' && args.length > 1) {
      const filled = args.shift().replace(/%([%sdifjoOc])/g, (whole, letter) => {
        if (letter === '%') return '%';
        return args.length === 0 ? whole : (specifiers[letter] ?? (() => ANY_OBJECT))(args.shift());
      });
      args.unshift(filled);
    }
    if (printed.length < MOST_PRINTED) printed += `${indent}${args.map(word).join(' ').replaceAll('\n', `\n${indent}`)}\n`;
    busy();
  }

  function group(...args) {
    if (args.length > 0) log(...args);
    indent += '  ';
  }

  Object.assign(console, {
    log, info: log, debug: log, dirxml: log, group, groupCollapsed: group,
    groupEnd() { indent = indent.slice(2); },
    dir() { log(ANY_OBJECT); },
    table(data) { log(data); },
    count(label = 'default') { log(`${label}: ${counts.set(`${label}`, (counts.get(`${label}`) ?? 0) + 1).get(`${label}`)}`); },
    countReset(label = 'default') { counts.delete(`${label}`); },
    time(label = 'default') { if (!timers.has(label)) timers.set(label, now()); },
    timeLog(label = 'default', ...rest) { if (timers.has(label)) log('%s', `${label}: ${(now() - timers.get(label)).toFixed(3)}ms`, ...rest); },
    timeEnd(label = 'default') {
      console.timeLog(label);
      timers.delete(label);
    },
  });
  window.alert = (...args) => { log(args.length > 0 ? `${args[0]}` : ''); };

  function around(owner, name, apply) {
    if (owner[name]) owner[name] = new Proxy(owner[name], { apply });
  }

  function track(request, cancel, family, repeats) {
    around(window, request, (real, self, [callback, ...rest]) => {
      if (typeof callback !== 'function') {
        busy(rest[0] | 0);
        return real.call(self, callback, ...rest);
      }
      const id = real.call(self, function (...args) {
        if (!repeats) pending.delete(family + id);
        try {
          return callback.apply(this, args);
        } finally {
          busy();
        }
      }, ...rest);
      pending.add(family + id);
      return id;
    });
    around(window, cancel, (real, self, [id]) => {
      pending.delete(family + id);
      return real.call(self, id);
    });
  }

  function expectWork(owner, name, delayOf) {
    around(owner, name, (real, self, args) => {
      busy(Number(delayOf(...args)) || 0);
      return real.apply(self, args);
    });
  }

  track('setTimeout', 'clearTimeout', 'timer');
  track('setInterval', 'clearInterval', 'timer', true);
  track('requestAnimationFrame', 'cancelAnimationFrame', 'frame');
  track('requestIdleCallback', 'cancelIdleCallback', 'idle');
  expectWork(AbortSignal, 'timeout', (delay) => delay);
  expectWork(window.Scheduler?.prototype ?? {}, 'postTask', (_, options) => options?.delay);
  expectWork(window, 'fetch', () => QUIET_MILLISECONDS);
  expectWork(XMLHttpRequest.prototype, 'send', () => QUIET_MILLISECONDS);

  // pointOn finds where a click lands on the element itself, and not on a child.
  function pointOn(element) {
    element.scrollIntoView({ block: 'nearest' });
    const { left, top, width, height } = element.getBoundingClientRect();
    for (const down of [height / 2, 1, height - 1]) {
      for (const across of [width / 2, 1, width - 1]) {
        if (document.elementFromPoint(left + across, top + down) === element) return [left + across, top + down];
      }
    }
    return [];
  }

  function aim(selector) {
    const element = document.querySelector(selector);
    if (!element) return [];
    if (pointOn(element).length === 0) {
      // An adopted style sheet gives it some area of its own, and no observer sees a change.
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(`${selector} { padding: 4px !important }`);
      document.adoptedStyleSheets.push(sheet);
    }
    return pointOn(element);
  }

  Object.defineProperty(window, 'loopquizWatcher', {
    value: {
      aim,
      busy,
      printed: () => printed.toWellFormed(),
      quiet: () => pending.size === 0 && now() > busyUntil + QUIET_MILLISECONDS,
    },
  });
})();
