process.on('unhandledRejection', (reason) => console.log('lost', reason));

const keys = Promise.reject('keys');
const hat = Promise.reject('hat');

setTimeout(() => hat.catch((reason) => console.log('got', reason)), 0);
Promise.resolve().then(() => keys.catch((reason) => console.log('got', reason)));
