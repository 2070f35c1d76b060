async function isRipe(fruit) {
  await null;
  console.log(fruit);
  return fruit === 'fig';
}

const ripe = ['lime', 'fig', 'sloe'].filter(isRipe);
console.log(ripe.length);
