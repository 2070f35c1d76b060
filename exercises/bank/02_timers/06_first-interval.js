let drips = 0;
const tap = setInterval(() => {
  console.log('drip');
  if (++drips === 3) clearInterval(tap);
}, 80);

setTimeout(() => console.log('mop'), 40);
setTimeout(() => console.log('fix'), 200);
