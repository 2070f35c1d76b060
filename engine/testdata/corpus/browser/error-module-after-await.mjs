// hosts: browser
addEventListener('error', e => console.log('error', e.error.message));
await null;
Promise.resolve().then(() => console.log(1)).then(() => console.log(2)).then(() => console.log(3)).then(() => console.log(4));
throw new Error('late');
