setTimeout(() => console.log('hare'), 0);
setImmediate(() => console.log('frog'));
