async function play(name) {
  console.log(name + 1);
  await null;
  console.log(name + 2);
  await null;
  console.log(name + 3);
}

play('x');
play('o');
console.log('ref');
