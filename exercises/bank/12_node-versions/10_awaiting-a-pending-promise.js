let ring;
const bell = new Promise((resolve) => (ring = resolve));

(async () => {
  await bell;
  console.log('maid');
})();
bell.then(() => console.log('cook')).then(() => console.log('page'));

setImmediate(ring);
