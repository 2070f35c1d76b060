const EventEmitter = require('events');
const util = require('util');
function Job() { EventEmitter.call(this); }
util.inherits(Job, EventEmitter);
const job = new Job();
function a(x) { console.log('a', x, this === job); }
function b() { console.log('b'); }
job.on('newListener', (type, f) => console.log('adding', type, f.name));
job.on('removeListener', (type, f) => console.log('removed', type, f.name));
job.on('go', a).once('go', b).prependListener('go', b).prependOnceListener('go', a);
console.log(job.emit('go', 1), job.emit('other'), job.listenerCount('go'), job.listeners('go'), job.eventNames());
job.removeAllListeners();
console.log(job, job.getMaxListeners(), typeof job.off, EventEmitter.EventEmitter === EventEmitter);
class Door extends EventEmitter {}
console.log(new Door().once('open', a).on('shut', a).on('shut', b));
for (const reason of ['text', undefined, new Error('real')]) {
  try { job.emit('error', reason); } catch (e) { console.log(e.name, e.code, e.message); }
}
try { job.on('go'); } catch (e) { console.log(e.name, e.message); }
job.on('throw', () => { throw new Error('from listener'); }).on('throw', b);
try { job.emit('throw'); } catch (e) { console.log(e.message); }
