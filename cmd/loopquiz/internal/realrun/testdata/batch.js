// Runs the functions in `programs` one after another, with a line after each that says how long it was paused.
// Each starts from beforeExit, where the loop is as empty as it is before a main script.
const { stopwatch } = require('../pauses.js');
let paused = null;

function finish() {
  console.log(`\f${paused()}`);
  paused = null;
}

process.on('beforeExit', () => {
  if (paused) {
    finish();
    process.removeAllListeners('uncaughtException').removeAllListeners('unhandledRejection');
    setTimeout(() => {}, 1);
  } else if (programs.length > 0) {
    paused = stopwatch();
    programs.shift()();
  }
});

process.on('exit', () => paused && finish());
