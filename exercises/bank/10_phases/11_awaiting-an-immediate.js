const turn = () => new Promise((resolve) => setImmediate(resolve));

async function job() {
  await turn();
  console.log('cut');
  await turn();
  console.log('glue');
}

setImmediate(() => {
  Promise.resolve().then(() => console.log('fold'));
  process.nextTick(() => console.log('draw'));
});
job();
setImmediate(() => console.log('pin'));
