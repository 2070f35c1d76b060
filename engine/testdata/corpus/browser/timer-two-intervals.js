// hosts: browser
// race
let count = 0;
const fast = setInterval(() => console.log('fast'), 60);
const slow = setInterval(() => {
  console.log('slow');
  if (++count === 2) { clearInterval(fast); clearInterval(slow); }
}, 120);
