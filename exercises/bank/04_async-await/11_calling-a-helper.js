async function lock() {
  console.log('key');
  await null;
  console.log('click');
}

async function leave() {
  lock();
  console.log('road');
}

leave();
console.log('wave');
