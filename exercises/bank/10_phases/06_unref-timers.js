setTimeout(() => console.log('ping'), 30).unref();
setTimeout(() => console.log('work'), 80);
setTimeout(() => console.log('pong'), 160).unref();

process.on('exit', () => console.log('bye'));
