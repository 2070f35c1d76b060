async function worker() {
  console.log('A');
  process.nextTick(() => console.log('B'));
  await null;
  console.log('C');
  process.nextTick(() => console.log('D'));
  await null;
  console.log('E');
  await new Promise((resolve) => process.nextTick(resolve));
  console.log('F');
}

setImmediate(() => console.log('G'));
worker();

Promise.resolve()
  .then(() => console.log('H'))
  .then(() => console.log('I'))
  .then(() => console.log('J'));
