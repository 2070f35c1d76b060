// net, on a loopback that exists only in this run: enough to show the poll, pending and close phases.
(function (loop) {
  'use strict';
  const modern = loop.traits.ReworkedStreams;
  const LOOPBACK = ['127.0.0.1', 'localhost', '::1', '::', '0.0.0.0'];
  const SOCKET_MEMBERS = 'read setTimeout address readyState bufferSize destroySoon bytesRead bytesWritten remoteAddress remoteFamily ' +
    'remotePort localAddress localPort localFamily cork uncork push unshift isPaused pipe unpipe pause wrap pending readable writable ' +
    'resetAndDestroy closed errored readableEnded writableEnded writableFinished writableLength readableLength readableFlowing';
  const listeners = new Map(); // port -> Server
  const states = new WeakMap();
  let nextPort = 40000;

  function hold(handle, change) {
    const state = Object.assign(states.get(handle), change);
    const alive = state.open && state.refed ? 1 : 0;
    loop.keepAlive(alive - state.alive);
    state.alive = alive;
    return handle;
  }

  // Both listen and connect take (port, host?, callback?) or ({port, host}, callback?).
  function endpoint(args) {
    const callback = typeof args[args.length - 1] === 'function' ? args.pop() : null;
    const { port = 0, host } = typeof args[0] === 'object' ? args[0] : { port: args[0], host: args[1] };
    if (Number.isNaN(Number(port)) || (args[0] && args[0].path)) loop.refuse('net({ path })');
    if (typeof host === 'string' && !LOOPBACK.includes(host)) loop.refuse(`net({ host: '${host}' })`);
    return { port: Number(port), host: typeof host === 'string' ? host : undefined, callback };
  }

  // An address is ready in a tick. A name is looked up in the thread pool.
  function resolve(host, api, then) {
    if (host === 'localhost') loop.lookUp(api, then);
    else loop.tick(api, then);
  }

  function systemError(code, syscall, text, port) {
    return Object.assign(new Error(`${syscall} ${code}${text} 127.0.0.1:${port}`), { code, syscall, address: '127.0.0.1', port });
  }

  class Handle extends loop.EventEmitter {
    constructor(state) {
      super();
      states.set(this, Object.assign({ open: false, refed: true, alive: 0 }, state));
    }

    ref() { return hold(this, { refed: true }); }
    unref() { return hold(this, { refed: false }); }
  }

  class Socket extends Handle {
    constructor(options) {
      super({ arrived: [], unread: [] });
      if (options) loop.refuse('new net.Socket(options)');
      this.destroyed = false;
      this.connecting = false;
      loop.guard(this, 'net.Socket.', SOCKET_MEMBERS);
      this.on('newListener', (type) => {
        if (type === 'data') this.resume();
        if (['readable', 'drain', 'lookup', 'timeout'].includes(type) || (type === 'finish' && !modern)) {
          loop.refuse(`socket.on('${type}')`);
        }
      });
    }

    connect(...args) {
      const { port, host = 'localhost', callback } = endpoint(args);
      if (callback) this.once('connect', callback);
      this.connecting = true;
      hold(this, { open: true });
      resolve(host, 'net.connect', () => this.destroyed || dial(this, port));
      return this;
    }

    write(data, ...rest) {
      const state = states.get(this);
      if (state.ended || this.destroyed) loop.refuse('socket.write() → EPIPE');
      const send = () => {
        const peer = states.get(state.peer);
        if (state.peer.destroyed) loop.refuse('socket.write() → EPIPE');
        if (peer.arrived.push(loop.Buffer.from(data)) === 1) watch(state.peer);
        const callback = rest.pop();
        if (typeof callback === 'function') loop.tick('socket.write', () => callback(modern ? null : undefined));
      };
      if (this.connecting) this.once('connect', send);
      else send();
      return true;
    }

    end(...args) {
      const state = states.get(this);
      if (typeof args[args.length - 1] === 'function') this.once('finish', args.pop());
      if (args[0] !== undefined) this.write(args[0]);
      if (state.ended) return this;
      state.ended = true;
      if (this.connecting) this.once('connect', () => shutDown(this));
      else loop.tick('socket.end', () => shutDown(this));
      return this;
    }

    destroy(error) {
      const state = states.get(this);
      if (this.destroyed) return this;
      if (state.arrived.length > 0) loop.refuse('socket.destroy() → ECONNRESET');
      this.destroyed = true;
      this.connecting = false;
      hold(this, { open: false });
      hangUp(state);
      if (error) loop.tick('socket.destroy', () => this.emit('error', error));
      loop.onClose('socket.destroy', () => this.emit('close', Boolean(error)));
      if (state.server) {
        states.get(state.server).connections--;
        closeIfDrained(state.server);
      }
      return this;
    }

    resume() {
      const state = states.get(this);
      if (!state.flowing && state.unread.length > 0) loop.tick('socket.resume', () => flow(this));
      state.flowing = true;
      return this;
    }

    setEncoding(encoding) {
      states.get(this).encoding = encoding;
      return this;
    }

    setNoDelay() { return this; }
    setKeepAlive() { return this; }
  }

  function dial(client, port) {
    const server = listeners.get(port);
    if (!server) {
      loop.onPoll('net.connect', () => client.destroy(systemError('ECONNREFUSED', 'connect', '', port)));
      return;
    }
    const accepted = new Socket();
    Object.assign(states.get(accepted), { peer: client, waiting: true });
    Object.assign(states.get(client), { peer: accepted, waiting: true });
    if (states.get(server).backlog.push(accepted) === 1) loop.onPoll('server.listen', () => accept(server));
    loop.onPoll('net.connect', () => {
      if (client.destroyed) return;
      client.connecting = false;
      startReading(client);
      client.emit('connect');
      if (loop.traits.SocketsEmitReady) client.emit('ready');
    });
  }

  // Since libuv 1.45, uv__server_io (src/unix/stream.c) accepts one connection a turn.
  function accept(server) {
    const state = states.get(server);
    const socket = state.backlog.shift();
    if (!socket) return;
    if (state.backlog.length > 0) loop[modern ? 'onPoll' : 'onThisPoll']('server.listen', () => accept(server));
    state.connections++;
    hold(socket, { open: true, server });
    startReading(socket);
    server.emit('connection', socket);
  }

  function startReading(socket) {
    const state = states.get(socket);
    state.waiting = false;
    if (state.arrived.length > 0 || state.hungUp) watch(socket);
  }

  function watch(socket) {
    const state = states.get(socket);
    if (state.waiting || state.watched) return;
    state.watched = true;
    loop.onPoll('socket', () => {
      state.watched = false;
      if (!socket.destroyed) read(socket);
    });
  }

  // One poll gives the data that has arrived, and only the next the end of the stream.
  function read(socket) {
    const state = states.get(socket);
    if (state.arrived.length > 0) {
      state.unread.push(loop.Buffer.concat(state.arrived.splice(0)));
      if (state.hungUp) watch(socket);
    } else {
      state.atEnd = true;
      hold(socket, { open: false });
    }
    flow(socket);
  }

  function flow(socket) {
    const state = states.get(socket);
    while (state.flowing && state.unread.length > 0) {
      const chunk = state.unread.shift();
      socket.emit('data', state.encoding ? chunk.toString(state.encoding) : chunk);
    }
    if (!state.atEnd || state.unread.length > 0 || state.drained) return;
    state.drained = true;
    loop.tick('socket', () => {
      socket.emit('end');
      if (state.finished) socket.destroy();
      else if (!socket.destroyed) socket.end();
    });
    if (!modern && (state.finished || !state.ended)) socket.destroy();
  }

  // uv_shutdown (src/unix/stream.c) defers the end of a write stream: to the pending phase now, and to the next poll in
  // older versions.
  function shutDown(socket) {
    const state = states.get(socket);
    loop[modern ? 'onPending' : 'onPoll']('socket.end', () => {
      if (socket.destroyed) return;
      hangUp(state);
      state.finished = true;
      socket.emit('finish');
      if (state.drained) socket.destroy();
    });
  }

  function hangUp({ peer }) {
    if (!peer || peer.destroyed || states.get(peer).hungUp) return;
    states.get(peer).hungUp = true;
    watch(peer);
  }

  class Server extends Handle {
    constructor(...args) {
      super({ backlog: [], connections: 0 });
      loop.guard(this, 'net.Server.', 'getConnections connections maxConnections');
      if (typeof args[args.length - 1] === 'function') this.on('connection', args.pop());
      if (args[0] && Object.keys(args[0]).length > 0) loop.refuse('net.createServer(options)');
    }

    get listening() { return states.get(this).open; }

    listen(...args) {
      const { port, host, callback } = endpoint(args);
      if (callback) this.once('listening', callback);
      const bind = () => {
        if (listeners.has(port)) {
          loop.tick('server.listen', () => this.emit('error', systemError('EADDRINUSE', 'listen', ': address already in use', port)));
          return;
        }
        hold(this, { open: true, host, port: port || nextPort++ });
        listeners.set(states.get(this).port, this);
        loop.tick('server.listen', () => this.listening && this.emit('listening'));
      };
      if (host === undefined) bind();
      else resolve(host, 'server.listen', bind);
      return this;
    }

    address() {
      const { open, port, host = '::' } = states.get(this);
      return open ? { address: host, family: host.includes(':') ? 'IPv6' : 'IPv4', port } : null;
    }

    close(callback) {
      const state = states.get(this);
      if (callback && !state.open) loop.refuse('server.close() → ERR_SERVER_NOT_RUNNING');
      if (callback) this.once('close', callback);
      if (state.backlog.splice(0).some((socket) => !states.get(socket).peer.destroyed)) loop.refuse('server.close() → ECONNRESET');
      if (state.open) {
        listeners.delete(state.port);
        loop.onClose('', () => {});
      }
      hold(this, { open: false });
      closeIfDrained(this);
      return this;
    }
  }

  function closeIfDrained(server) {
    const { open, connections } = states.get(server);
    if (!open && connections === 0) loop.tick('server.close', () => server.emit('close'));
  }

  const connect = (...args) => new Socket().connect(...args);
  return loop.guard({ Server, Socket, connect, createConnection: connect, createServer: (...args) => new Server(...args) }, 'net.',
    'isIP isIPv4 isIPv6 Stream BlockList SocketAddress BoundSocket getDefaultAutoSelectFamily setDefaultAutoSelectFamily');
})
