const EventEmitter = require('events'); const util = require('util');
function MyEmitter() { EventEmitter.call(this); this.emit('event', 'early'); process.nextTick(() => this.emit('event', 'late')); }
util.inherits(MyEmitter, EventEmitter);
new MyEmitter().on('event', w => console.log('an event occurred!', w));
