setImmediate(() => console.log('pear'));
Promise.resolve().then(() => console.log('fig'));
process.nextTick(() => console.log('plum'));

console.log('kiwi');
