const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

async function load(panel, ms) {
  await sleep(ms);
  console.log(panel);
}

load('chart', 150);
load('table', 50);
console.log('menu');
