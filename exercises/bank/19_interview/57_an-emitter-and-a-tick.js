const EventEmitter = require('events');

class Job extends EventEmitter {
  start() {
    this.emit('state', 'created');
    process.nextTick(() => this.emit('state', 'queued'));
    setImmediate(() => this.emit('state', 'running'));
    Promise.resolve().then(() => this.emit('state', 'checked'));
    return this;
  }
}

const job = new Job().start();

job.on('state', (state) => console.log(state));
job.once('state', () => {
  Promise.resolve().then(() => console.log('noted'));
});

job.emit('state', 'manual');
console.log('returned');
