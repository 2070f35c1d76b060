const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

const layers = [
  async (next) => { console.log('log'); await next(); console.log('send'); },
  async (next) => { console.log('auth'); next(); console.log('pass'); },
  async () => { console.log('ask'); await sleep(30); console.log('rows'); },
];

const run = (i) => layers[i](() => run(i + 1));
run(0);
console.log('idle');
