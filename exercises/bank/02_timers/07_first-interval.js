let drips = 0;
const tap = setInterval(() => {
  console.log('drip');
  if (++drips === 3) clearInterval(tap);
}, 100);

setTimeout(() => console.log('mop'), 50);
setTimeout(() => console.log('fix'), 260);
