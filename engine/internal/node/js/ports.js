// MessageChannel. A port takes listeners both as an emitter does and as an event target does.
(function (loop) {
  'use strict';
  const states = new WeakMap();

  // A port keeps the process alive while it is open and listens for messages.
  function update(port, change) {
    const state = Object.assign(states.get(port), change);
    const alive = state.refed && !state.closed ? 1 : 0;
    loop.keepAlive(alive - state.alive);
    state.alive = alive;
    state.mailbox.open(state.started || state.closed);
  }

  function wrap(port, type, listener) {
    const { wrappers } = states.get(port);
    if (!wrappers.has(listener)) wrappers.set(listener, (data) => listener.call(port, { type, data, target: port, ports: [] }));
    return wrappers.get(listener);
  }

  class MessagePort extends loop.EventEmitter {
    constructor() {
      super();
      states.set(this, { mailbox: loop.mailbox(), wrappers: new Map(), alive: 0, handler: null });
      this.on('newListener', (type) => {
        if (type === 'message') update(this, { started: true, refed: true });
      });
      this.on('removeListener', (type) => {
        if (type === 'message' && this.listenerCount(type) === 0) update(this, { started: false, refed: false });
      });
    }

    postMessage(value, transfer) {
      if (transfer && transfer.length) loop.refuse('postMessage(value, transfer)');
      const { peer, closed } = states.get(this);
      const data = loop.clone(value);
      if (closed) return;
      states.get(peer).mailbox.post('postMessage', () => states.get(peer).closed || peer.emit('message', data));
    }

    close(callback) {
      const { peer, closed } = states.get(this);
      if (callback) this.once('close', callback);
      if (closed) return;
      update(this, { closed: true });
      loop.onClose('port.close', () => {
        if (!states.get(peer).closed) states.get(peer).mailbox.post('port.close', () => peer.close(), true);
        this.emit('close');
      });
    }

    addEventListener(type, listener, options) {
      if (!loop.traits.PortsAreEventTargets) loop.refuse('MessagePort.addEventListener');
      this[options && options.once ? 'once' : 'on'](type, wrap(this, type, listener));
    }

    removeEventListener(type, listener) { this.removeListener(type, wrap(this, type, listener)); }

    get onmessage() { return states.get(this).handler; }

    set onmessage(handler) {
      const state = states.get(this);
      if (state.handler) this.removeEventListener('message', state.handler);
      state.handler = typeof handler === 'function' ? handler : null;
      if (state.handler) this.on('message', wrap(this, 'message', handler));
    }

    start() { update(this, { started: true }); }
    ref() { update(this, { refed: true }); }
    unref() { update(this, { refed: false }); }
    hasRef() { return states.get(this).alive === 1; }
  }

  class MessageChannel {
    constructor() {
      const make = () => loop.guard(new MessagePort(), 'MessagePort.', 'dispatchEvent onmessageerror drain');
      this.port1 = make();
      this.port2 = make();
      states.get(this.port1).peer = this.port2;
      states.get(this.port2).peer = this.port1;
    }
  }

  return loop.guard({ MessageChannel, MessagePort, isMainThread: true, parentPort: null, workerData: null, threadId: 0 }, 'worker_threads.',
    'Worker BroadcastChannel SHARE_ENV receiveMessageOnPort moveMessagePortToContext markAsUntransferable markAsUncloneable ' +
    'isMarkedAsUntransferable resourceLimits getEnvironmentData setEnvironmentData postMessageToThread isInternalThread threadName locks');
})
