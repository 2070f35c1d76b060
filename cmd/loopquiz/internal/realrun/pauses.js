// Loaded before a program. It notes for how many milliseconds the system kept Node waiting for a processor
// while the program ran. Only Linux tells; elsewhere the answer is 0.
const fs = require('fs');

function waits() {
  const byThread = new Map();
  try {
    for (const thread of fs.readdirSync('/proc/self/task')) {
      byThread.set(thread, fs.readFileSync(`/proc/self/task/${thread}/schedstat`, 'latin1').split(' ')[1] / 1e6);
    }
  } catch (unavailable) {
    // What was read so far will do.
  }
  return byThread;
}

exports.stopwatch = () => {
  const before = waits();
  return () => Math.max(0, ...Array.from(waits(), ([thread, wait]) => wait - (before.get(thread) || 0)));
};

const paused = exports.stopwatch();
process.on('exit', () => fs.writeFileSync(`${__dirname}/paused`, String(paused())));
