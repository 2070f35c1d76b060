const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));
const say = (word) => console.log(word);

const layers = [
  async (next) => { say('log'); await next(); say('send'); },
  async (next) => { say('auth'); next(); say('pass'); },
  async () => { say('ask'); await sleep(30); say('rows'); },
];

const run = (i) => layers[i](() => run(i + 1));
run(0);
say('idle');
