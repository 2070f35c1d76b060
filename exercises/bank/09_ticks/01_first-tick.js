setTimeout(() => console.log('owl'), 0);

process.nextTick(() => console.log('bat'));

console.log('cat');
