async function paint() {
  console.log('wall');
}

console.log('tape');
paint();
console.log('mop');
