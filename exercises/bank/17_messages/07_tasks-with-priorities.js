function post(name, priority) {
  scheduler.postTask(() => console.log(name), { priority });
}

post('logs', 'background');
post('list');
post('menu', 'user-blocking');
queueMicrotask(() => console.log('sum'));
