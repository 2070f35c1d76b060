process.on('exit', c => console.log(`About to exit with code: ${c}`));
process.on('SIGINT', () => console.log('sigint'));
setTimeout(() => Promise.reject(new Error('late')), 5); setTimeout(() => console.log('after'), 50);
