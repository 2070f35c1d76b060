const { on, once, EventEmitter, errorMonitor } = require('node:events');
const rounds = (name) => [1, 2, 3, 4, 5].reduce((p, n) => p.then(() => console.log(name, n)), Promise.resolve());
const e = new EventEmitter({ captureRejections: true });
const stop = new AbortController();
(async () => {
  try {
    for await (const args of on(e, 'data', { signal: stop.signal })) console.log('data', args);
  } catch (error) { console.log(error.name, error.code, error.message); }
})();
e.emit('data', 1); e.emit('data', 2);
rounds('first');
once(e, 'never', { signal: stop.signal }).catch((error) => console.log('once', error.name));
const target = new EventTarget();
once(target, 'ping').then(([event]) => console.log(event.type));
setImmediate(() => {
  stop.abort();
  target.dispatchEvent(new Event('ping'));
  e.on(errorMonitor, (reason) => console.log('monitor', reason)).on('error', (reason) => console.log('error', reason));
  e.on('work', async () => { throw 'rejected'; }).emit('work');
  rounds('second');
});
