async function fish() {
  console.log('bait');
  await null;
  console.log('carp');
}

fish();
console.log('boat');
