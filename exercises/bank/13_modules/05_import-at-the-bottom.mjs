console.log(typeof EventEmitter);

const bus = new EventEmitter();
bus.on('stop', () => console.log('ding'));
queueMicrotask(() => console.log('seat'));
bus.emit('stop');

import { EventEmitter } from 'node:events';
