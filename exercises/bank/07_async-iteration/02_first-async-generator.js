async function* well() {
  console.log('pump');
  yield 'water';
}

const source = well();
console.log('pail');
source.next().then((step) => console.log(step.value));
console.log('yard');
