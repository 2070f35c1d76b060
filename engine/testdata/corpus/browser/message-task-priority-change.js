// hosts: browser
const controller = new TaskController({ priority: 'background' });
controller.signal.addEventListener('prioritychange', e => console.log('was', e.previousPriority, 'now', e.target.priority));
scheduler.postTask(() => console.log('visible'));
scheduler.postTask(() => console.log('promoted'), { signal: controller.signal });
scheduler.postTask(() => console.log('delayed'), { delay: 200, priority: 'user-blocking' });
scheduler.postTask(() => { throw new Error('failed'); }).catch(e => console.log(e.message));
controller.setPriority('user-blocking');
