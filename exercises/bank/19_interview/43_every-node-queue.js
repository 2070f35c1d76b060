async function main() {
  console.log('fig');
  await null;
  process.nextTick(() => console.log('yam'));
  console.log('pea');
}

setTimeout(() => {
  setTimeout(() => console.log('nut'), 0);
  setImmediate(() => console.log('oat'));
  main();
  new Promise((resolve) => {
    process.nextTick(resolve);
    console.log('rye');
  }).then(() => console.log('soy'));
  process.nextTick(() => console.log('kale'));
}, 0);
