// Runs the programs 0.js, 1.js... of this folder one after another, with a separator before each.
// Each starts from beforeExit, where the loop is as empty as it is before a main script.
const SEPARATOR = '\f';
let next = Number(require('fs').readFileSync('first', 'utf8'));
let separated = false;

process.on('beforeExit', () => {
  const file = `${__dirname}/${next}.js`;
  if (!require('fs').existsSync(file)) return;
  if (separated) {
    separated = false;
    next++;
    require(file);
    return;
  }
  process.removeAllListeners('uncaughtException').removeAllListeners('unhandledRejection');
  separated = true;
  setTimeout(() => console.log(SEPARATOR), 1);
});
