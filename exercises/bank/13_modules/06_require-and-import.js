import('node:path').then(() => console.log('boat'));

require('node:path');
console.log('raft');

process.nextTick(() => console.log('oar'));
