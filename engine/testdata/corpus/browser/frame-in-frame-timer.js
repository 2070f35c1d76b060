// hosts: browser
let n = 0;
function step() {
  console.log('frame', ++n);
  if (n === 3) setTimeout(() => console.log('timeout'));
  if (n < 4) requestAnimationFrame(step);
}
requestAnimationFrame(step);
