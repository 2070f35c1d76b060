function throttle(fn, wait) { let last = 0; return (...a) => { const now = Date.now(); if (now - last >= wait) { last = now; fn(...a); } }; }
const f = throttle(x => console.log('call', x), 100);
[0, 40, 160, 200, 320].forEach(t => setTimeout(f, t, t));
