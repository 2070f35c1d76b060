// hosts: browser
function rafThrottle(fn) {
  let locked = false;
  return (...args) => {
    if (locked) return;
    locked = true;
    window.requestAnimationFrame(() => { fn(...args); locked = false; });
  };
}
window.addEventListener('scroll', rafThrottle(e => console.log('handled', e.detail)));
const scroll = n => window.dispatchEvent(new CustomEvent('scroll', { detail: n }));
scroll(1);
scroll(2);
Promise.resolve().then(() => scroll(3));
setTimeout(() => { scroll(4); scroll(5); }, 100);
