const EventEmitter = require('events');

class Kettle extends EventEmitter {
  constructor() {
    super();
    this.emit('state', 'cold');
    process.nextTick(() => this.emit('state', 'warm'));
  }
}

const kettle = new Kettle();
kettle.on('state', (state) => console.log(state));
console.log('plug');
