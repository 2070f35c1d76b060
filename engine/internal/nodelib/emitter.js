// EventEmitter. Its state is in the properties that Node uses, since programs print emitters.
(function (bindings) {
  'use strict';
  const { addedListener, dispatch, codedError, needFunction, tick, inspect, traits, has } = bindings;
  const { CapturesRejections } = traits;
  const capturing = Symbol('kCapture');
  const shapeMode = Symbol('shapeMode');
  const emitting = Symbol('events.emitting');
  const errorMonitor = Symbol('events.errorMonitor');
  const rejectionHandler = Symbol.for('nodejs.rejection');

  function EventEmitter(options) {
    if (traits.EmittersHaveDomains) this.domain = null;
    if (!this._events || this._events === Object.getPrototypeOf(this)._events) forgetAll(this);
    this._maxListeners = this._maxListeners || undefined;
    if (CapturesRejections) {
      this[shapeMode] = false;
      this[capturing] = Boolean(options && options.captureRejections || EventEmitter.captureRejections);
    }
  }

  function forgetAll(emitter) {
    emitter._events = Object.create(null);
    emitter._eventsCount = 0;
  }

  // A single listener is stored bare. Lists are replaced and never changed, so an emit sees the list that it began with.
  function listOf(emitter, type) {
    const stored = emitter._events && emitter._events[type];
    return typeof stored === 'function' ? [stored] : stored || [];
  }

  function store(emitter, type, list) {
    if (!emitter._events) forgetAll(emitter);
    emitter._eventsCount += Math.sign(list.length) - Math.sign(listOf(emitter, type).length);
    if (traits.MarksEmittingLists) list[emitting] = 0;
    if (list.length === 0) delete emitter._events[type];
    else emitter._events[type] = list.length === 1 ? list[0] : list;
  }

  const hears = (emitter, type) => listOf(emitter, type).length > 0;
  const unwrapped = (stored) => stored.listener || stored;
  const standsFor = (stored, listener) => stored === listener || stored.listener === listener;

  function needListener(listener) {
    if (typeof listener === 'function') return;
    if (String(traits.Errors) === 'plain') throw new TypeError('"listener" argument must be a function');
    needFunction('listener', listener);
  }

  function add(emitter, type, listener, first) {
    needListener(listener);
    addedListener(listener, first, unwrapped(listener));
    if (hears(emitter, 'newListener')) emitter.emit('newListener', type, unwrapped(listener));
    const others = listOf(emitter, type);
    store(emitter, type, first ? [listener].concat(others) : others.concat(listener));
    if (others.length > 0 && others.length === prototype.getMaxListeners.call(emitter)) bindings.warn();
    return emitter;
  }

  function onlyOnce(emitter, type, listener) {
    needListener(listener);
    let fired = false;
    const wrapper = (...args) => {
      if (fired) return undefined;
      fired = true;
      emitter.removeListener(type, wrapper);
      return listener.apply(emitter, args);
    };
    if (traits.BindsOnceWrappers) Object.defineProperty(wrapper, 'name', { value: 'bound onceWrapper' });
    wrapper.listener = listener;
    return wrapper;
  }

  function unheard(reason) {
    if (reason instanceof Error) return reason;
    const error = String(traits.Errors) === 'plain'
      ? new Error(`Unhandled "error" event. (${reason})`)
      : codedError('Error', 'ERR_UNHANDLED_ERROR', `Unhandled error. (${inspect(reason)})`);
    error.context = reason;
    return error;
  }

  function captureRejection(emitter, result, type, args) {
    if (!result || typeof result.then !== 'function') return;
    result.then(undefined, (reason) => tick('', () => {
      if (typeof emitter[rejectionHandler] === 'function') {
        emitter[rejectionHandler](reason, type, ...args);
        return;
      }
      emitter[capturing] = false; // a rejecting error listener must not loop
      try {
        emitter.emit('error', reason);
      } finally {
        emitter[capturing] = true;
      }
    }));
  }

  const prototype = Object.assign(EventEmitter.prototype, {
    addListener(type, listener) { return add(this, type, listener, false); },
    prependListener(type, listener) { return add(this, type, listener, true); },

    once(type, listener) {
      this.on(type, onlyOnce(this, type, listener));
      return this;
    },

    prependOnceListener(type, listener) {
      this.prependListener(type, onlyOnce(this, type, listener));
      return this;
    },

    emit(type, ...args) {
      if (type === 'error') {
        if (hears(this, errorMonitor)) this.emit(errorMonitor, ...args);
        if (!hears(this, type)) throw unheard(args[0]);
      }
      const listeners = listOf(this, type);
      if (listeners.length === 0) return false;
      dispatch(String(type), listeners, (listener) => {
        const result = listener.apply(this, args);
        if (this[capturing]) captureRejection(this, result, type, args);
      });
      return true;
    },

    removeListener(type, listener) {
      needListener(listener);
      const list = listOf(this, type);
      const last = list.map((stored) => standsFor(stored, listener)).lastIndexOf(true);
      if (last < 0) return this;
      store(this, type, list.filter((_, i) => i !== last));
      if (hears(this, 'removeListener')) {
        this.emit('removeListener', type, CapturesRejections && list.length > 1 ? listener : unwrapped(list[last]));
      }
      return this;
    },

    removeAllListeners(...named) {
      const types = named.length > 0 ? [named[0]] : this.eventNames().filter((type) => type !== 'removeListener').concat('removeListener');
      for (const type of types) {
        if (!hears(this, 'removeListener')) store(this, type, []);
        for (const listener of listOf(this, type).slice().reverse()) this.removeListener(type, listener);
      }
      return this;
    },

    listenerCount(type, listener) {
      return listOf(this, type).filter((stored) => !CapturesRejections || !listener || standsFor(stored, listener)).length;
    },

    listeners(type) { return listOf(this, type).map(unwrapped); },
    eventNames() { return this._events ? Reflect.ownKeys(this._events) : []; },
    getMaxListeners() { return this._maxListeners === undefined ? EventEmitter.defaultMaxListeners : this._maxListeners; },

    setMaxListeners(count) {
      this._maxListeners = count;
      return this;
    },
  });
  prototype.on = prototype.addListener;
  if (has('emitter.off')) {
    prototype.off = prototype.removeListener;
    prototype.rawListeners = function rawListeners(type) { return listOf(this, type).slice(); };
  }

  Object.assign(EventEmitter, { EventEmitter, usingDomains: false, defaultMaxListeners: 10 });
  EventEmitter.listenerCount = (emitter, type) => emitter.listenerCount(type);
  if (CapturesRejections) Object.assign(EventEmitter, { errorMonitor, captureRejectionSymbol: rejectionHandler, captureRejections: false });
  return EventEmitter;
})
