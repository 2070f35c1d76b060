async function makeTea() {
  console.log('kettle');
  await setTimeout(() => console.log('whistle'), 100);
  console.log('pour');
}

makeTea();
console.log('cup');
