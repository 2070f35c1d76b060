const fs = require('fs');
setTimeout(() => console.log('timer'), 100);
fs.readFile('/path/to/file', () => { const t = Date.now(); while (Date.now() - t < 10) {} console.log('read'); });
