process.on('unhandledRejection', (what) => console.log('lost', what));

const keys = Promise.reject('keys');
const hat = Promise.reject('hat');

const got = (what) => console.log('got', what);
setTimeout(() => hat.catch(got), 0);
Promise.resolve().then(() => keys.catch(got));
