addEventListener('message', (event) => console.log(event.data));

postMessage('card', '*');
Promise.resolve().then(() => console.log('ink'));

console.log('stamp');
