const stop = new AbortController();
require('node:events').once(new EventTarget(), 'never', { signal: stop.signal }).catch((e) => console.log(e));
stop.abort();
console.log(stop.signal.reason, [new DOMException('late', 'TimeoutError')]);
