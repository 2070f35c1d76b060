const nextTick = () => new Promise((done) => process.nextTick(done));

async function main() {
  await nextTick();
  process.nextTick(() => console.log('bow'));
  console.log('song');
  await null;
  console.log('clap');
}

main();
process.nextTick(() => console.log('drum'));
