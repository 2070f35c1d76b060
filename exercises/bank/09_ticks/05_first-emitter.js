const EventEmitter = require('events');
const door = new EventEmitter();

door.on('knock', () => console.log('bark'));
process.nextTick(() => console.log('step'));

door.emit('knock');
console.log('wait');
