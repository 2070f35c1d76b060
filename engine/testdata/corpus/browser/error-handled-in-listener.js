// hosts: browser
addEventListener('unhandledrejection', e => {
  console.log('unhandled', e.reason);
  e.promise.catch(() => console.log('caught', e.reason));
  if (e.reason === 1) second.catch(() => console.log('saved 2'));
});
addEventListener('rejectionhandled', e => console.log('handled', e.reason));
Promise.reject(1);
const second = Promise.reject(2);
Promise.reject(3).finally(() => console.log('finally'));
