// hosts: browser
setTimeout(() => {
  document.addEventListener('DOMContentLoaded', () => console.log('never'));
  window.addEventListener('load', () => console.log('never'));
  console.log(document.readyState);
}, 150);
document.addEventListener('DOMContentLoaded', () => { console.log('ready'); Promise.resolve().then(() => console.log('microtask')); });
document.addEventListener('DOMContentLoaded', () => console.log('ready again'));
window.onload = e => console.log('load', e.target === document);
