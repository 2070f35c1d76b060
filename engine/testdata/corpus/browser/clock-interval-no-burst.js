// hosts: browser
let last = performance.now(), n = 0;
const id = setInterval(() => {
  console.log('tick', ++n);
  if (n === 1) { const end = Date.now() + 250; while (Date.now() < end); }
  if (n === 3) clearInterval(id);
}, 100);
setTimeout(() => console.log('at 375'), 375);
