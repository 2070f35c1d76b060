const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));
let theme = 'light';

async function loadSettings() {
  await sleep(50);
  theme = 'dark';
  console.log('loaded');
}

async function start() {
  loadSettings();
  console.log(theme);
}

start();
