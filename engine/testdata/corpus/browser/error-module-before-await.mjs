// hosts: browser
addEventListener('error', e => console.log('error', e.error.message));
Promise.resolve().then(() => console.log(1)).then(() => console.log(2)).then(() => console.log(3));
if (true) throw new Error('early');
await null;
