const { once, EventEmitter } = require('events');
const e = new EventEmitter();
once(e, 'a').then((args) => console.log('got', args));
once(e, 'b').catch((reason) => console.log('failed', reason));
e.emit('a', 1, 2);
e.emit('error', 'why');
console.log(e.eventNames());
[1, 2, 3, 4].reduce((p, n) => p.then(() => console.log('round', n)), Promise.resolve());
