const fs = require('fs');
const path = require('path');
const attempt = (act) => { try { act(); } catch (error) { console.log(error.code); } };
attempt(() => fs.statSync(__filename + '/inside'));
attempt(() => fs.writeFileSync(__filename + '/inside', 'text'));
console.log(['a/b.js', 'c.txt'].map(path.extname), ['a/b/c'].map(path.dirname), path.basename('a/b.js', undefined));
const exists = require('util').promisify(fs.exists);
exists(__filename).then(console.log).then(() => exists('missing')).then(console.log);
