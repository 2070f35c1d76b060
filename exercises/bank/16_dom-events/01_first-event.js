document.addEventListener('order', () => console.log('chef'));

Promise.resolve().then(() => console.log('tip'));
document.dispatchEvent(new Event('order'));

console.log('wine');
