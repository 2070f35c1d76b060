const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

async function bear() {
  console.log('cave');
  await sleep(80);
  console.log('honey');
}

bear();
setTimeout(() => console.log('bird'), 30);
console.log('frost');
