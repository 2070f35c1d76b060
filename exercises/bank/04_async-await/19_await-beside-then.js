async function knit() {
  await Promise.resolve();
  console.log('wool');
  await Promise.resolve();
  console.log('scarf');
}

Promise.resolve()
  .then(() => console.log('clay'))
  .then(() => console.log('pot'))
  .then(() => console.log('kiln'));
knit();
