let count = 0;

const clock = setInterval(() => {
  count++;
  console.log('tick', count);
  Promise.resolve().then(() => console.log('tock', count));
  if (count === 2) clearInterval(clock);
}, 200);

setTimeout(() => {
  console.log('bell');
  setTimeout(() => console.log('echo'), 200);
}, 100);

console.log('wound', count);
