// hosts: browser
const button = document.createElement('button');
for (const n of [1, 2]) button.addEventListener('click', () => { console.log('listener', n); queueMicrotask(() => console.log('microtask', n)); });
Promise.resolve().then(() => { button.click(); console.log('returned'); });
setTimeout(button.click.bind(button));
setTimeout(() => console.log('last'));
