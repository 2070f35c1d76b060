const { promisify } = require('util'); const fs = require('fs');
const read = promisify(fs.readFile), stat = promisify(fs.stat);
(async () => { const s = await stat(__filename); console.log(s.isFile()); const t = await read(__filename, 'utf-8'); console.log(t.length === s.size); await read('nope').catch(e => console.log(e.code, e.syscall, e.message)); })();
