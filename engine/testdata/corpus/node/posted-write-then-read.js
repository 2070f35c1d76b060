const fs = require('fs'); const path = require('path');
const file = path.join(__dirname, 'note.txt');
fs.writeFile(file, 'hello', err => { if (err) throw err; console.log('saved');
  fs.readFile(file, (err, data) => { console.log(data, data.toString()); fs.unlink(file, () => console.log(fs.existsSync(file))); }); });
console.log(path.basename(file));
