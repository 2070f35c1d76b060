// hosts: browser
const bus = document.createElement('div');
document.body.append(bus);
class Saved extends CustomEvent { constructor(id) { super('saved', { detail: { id }, bubbles: true, cancelable: true }); } }
const listener = { handleEvent(e) { console.log('object', e.detail.id, this === listener); e.preventDefault(); } };
bus.addEventListener('saved', listener);
bus.addEventListener('saved', listener);
bus.addEventListener('saved', () => { bus.addEventListener('saved', () => console.log('added late')); throw new Error('oops'); }, { once: true });
window.addEventListener('saved', e => console.log('window', e.defaultPrevented, e instanceof Event));
window.onerror = (m, s, l, c, error) => { console.log('onerror', error.message); return true; };
Promise.resolve().then(() => console.log('returned', bus.dispatchEvent(new Saved(2))));
console.log('returned', bus.dispatchEvent(new Saved(1)));
