// events.once and events.on, which turn events into promises.
(function (bindings) {
  'use strict';
  const { refuse } = bindings;

  function abortError(signal) {
    class AbortError extends Error {}
    const error = new AbortError('The operation was aborted', { cause: signal.reason });
    return Object.assign(error, { code: 'ABORT_ERR', name: 'AbortError' });
  }

  // Subscriptions are to emitters or to event targets, and all end together.
  class Subscriptions {
    constructor() { this.endings = []; }

    add(source, type, listener, how) {
      if (typeof source.on === 'function') {
        source[how](type, listener);
        this.endings.push(() => source.removeListener(type, listener));
      } else {
        source.addEventListener(type, listener);
        this.endings.push(() => source.removeEventListener(type, listener));
      }
    }

    addFailures(source, type, signal, fail, how) {
      if (type !== 'error' && typeof source.on === 'function') this.add(source, 'error', fail, how);
      if (signal) this.add(signal, 'abort', () => fail(abortError(signal)));
    }

    end() { this.endings.splice(0).reverse().forEach((ending) => ending()); }
  }

  function nextEvent(source, type, signal) {
    return new Promise((resolve, reject) => {
      const subscriptions = new Subscriptions();
      const ending = (settle) => (result) => {
        subscriptions.end();
        settle(result);
      };
      subscriptions.add(source, type, (...args) => ending(resolve)(args), 'once');
      subscriptions.addFailures(source, type, signal, ending(reject), 'once');
    });
  }

  function once(source, type, { signal } = {}) {
    if (!bindings.traits.OnceIsAsync) return nextEvent(source, type);
    // Node's is an async function that returns a promise, which costs a round more.
    return new Promise((resolve) => {
      if (signal && signal.aborted) throw abortError(signal);
      resolve(nextEvent(source, type, signal));
    });
  }

  function on(source, type, { signal, close = [], highWaterMark } = {}) {
    if (highWaterMark !== undefined) refuse('events.on({ highWaterMark })');
    if (signal && signal.aborted) throw abortError(signal);
    const subscriptions = new Subscriptions();
    const unread = [];
    const readers = [];
    let failure = null;
    let finished = false;

    function deliver(...value) {
      if (readers.length > 0) readers.shift().resolve({ done: false, value });
      else unread.push(value);
    }

    function finish() {
      const end = { done: true, value: undefined };
      subscriptions.end();
      finished = true;
      readers.splice(0).forEach((reader) => reader.resolve(end));
      return Promise.resolve(end);
    }

    function fail(error) {
      if (readers.length > 0) readers.shift().reject(error);
      else failure = error;
      finish();
    }

    function next() {
      if (unread.length > 0) return Promise.resolve({ done: false, value: unread.shift() });
      if (failure) {
        const rejected = Promise.reject(failure);
        failure = null;
        return rejected;
      }
      return finished ? finish() : new Promise((resolve, reject) => readers.push({ resolve, reject }));
    }

    subscriptions.add(source, type, deliver, 'on');
    subscriptions.addFailures(source, type, signal, fail, 'on');
    for (const closing of close) subscriptions.add(source, closing, finish, 'on');
    return { next, return: finish, throw: fail, [Symbol.asyncIterator]() { return this; } };
  }

  function getEventListeners(source, type) {
    if (typeof source.listeners !== 'function') refuse('events.getEventListeners(EventTarget)');
    return source.listeners(type);
  }

  return { once, on, getEventListeners, abortError };
})
