// race: a first tick that comes late skips the ticks it missed
let n = 0; const v = setInterval(() => { console.log('i'); if (++n === 2) clearInterval(v); }, 1);
setTimeout(() => console.log('z'), 0);
setTimeout(() => console.log('t5'), 5);
