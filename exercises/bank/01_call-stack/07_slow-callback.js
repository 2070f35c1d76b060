function work(ms) {
  const until = Date.now() + ms;
  while (Date.now() < until);
}

setTimeout(() => {
  console.log('wash');
  work(100);
  console.log('dry');
}, 0);
setTimeout(() => console.log('phone'), 40);
