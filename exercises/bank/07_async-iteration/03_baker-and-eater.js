async function* bakery() {
  for (const item of ['pie', 'bun']) {
    console.log('bake', item);
    yield item;
  }
  console.log('shut');
}

(async () => {
  for await (const item of bakery()) console.log('eat', item);
})();
console.log('queue');
