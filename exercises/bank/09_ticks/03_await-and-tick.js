async function brew() {
  console.log('bean');
  await null;
  console.log('cup');
}

brew();
process.nextTick(() => console.log('milk'));
console.log('spoon');
