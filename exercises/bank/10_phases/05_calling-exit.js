process.on('exit', () => console.log('bye'));

process.nextTick(() => console.log('save'));
Promise.resolve().then(() => console.log('copy'));
setImmediate(() => console.log('mail'));

console.log('quit');
process.exit(0);
