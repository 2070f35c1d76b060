function pick() {
  console.log('pick');
  return 'rose';
}

async function give() {
  const flower = await pick();
  console.log(flower);
}

give();
console.log('vase');
