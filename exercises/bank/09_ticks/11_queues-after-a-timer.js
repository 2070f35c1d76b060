setTimeout(() => {
  Promise.resolve().then(() => console.log('peel'));
  process.nextTick(() => console.log('core'));
  console.log('pick');
}, 0);

Promise.resolve().then(() => {
  process.nextTick(() => console.log('wash'));
  Promise.resolve().then(() => console.log('sort'));
});
