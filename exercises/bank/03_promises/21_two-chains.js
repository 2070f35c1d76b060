Promise.resolve()
  .then(() => console.log('mix'))
  .then(() => console.log('bake'))
  .then(() => console.log('ice'));

Promise.resolve()
  .then(() => console.log('wash'))
  .then(() => console.log('dry'));
