const fs = require('fs');
for (const act of [() => fs.readFile(__filename), () => fs.readFile(__filename, 'utf8'), () => fs.writeFile('out', 'text')]) {
  try { act(); } catch (error) { console.log(error.message); }
}
