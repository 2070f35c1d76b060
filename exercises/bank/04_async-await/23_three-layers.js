async function disk() {
  await null;
  console.log('disk');
}
async function cache() {
  await disk();
  console.log('cache');
}
async function page() {
  await cache();
  console.log('page');
}

page();
Promise.resolve()
  .then(() => console.log('tick'))
  .then(() => console.log('tock'));
