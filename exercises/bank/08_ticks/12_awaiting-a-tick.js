const nextTick = () => new Promise((resolve) => process.nextTick(resolve));

async function main() {
  await nextTick();
  process.nextTick(() => console.log('bow'));
  console.log('song');
  await null;
  console.log('clap');
}

main();
process.nextTick(() => console.log('drum'));
