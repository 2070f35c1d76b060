scheduler.postTask(() => console.log('logs'), { priority: 'background' });
scheduler.postTask(() => console.log('list'));
scheduler.postTask(() => console.log('menu'), { priority: 'user-blocking' });

queueMicrotask(() => console.log('sum'));
