console.log('start'); setTimeout(() => console.log('timeout'), 0); setImmediate(() => console.log('immediate'));
for (let i = 0; i < 1e9; i++) {}
console.log('end');
