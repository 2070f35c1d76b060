const { setTimeout: sleep } = require('node:timers/promises');
Promise.allSettled([Promise.reject(new Error('no')), 1n]).then(console.log);
Promise.any([Promise.reject(new Error('a')), Promise.reject('b')]).catch((e) => console.log(e));
console.log(new Error('outer', { cause: new Error('inner') }));
console.log(new Proxy({ a: 1 }, {}), Object(2n), class { static x = 1; });
(async () => {
  await sleep(20);
  try { await Promise.any([Promise.reject(1)]); } catch (e) { console.log(e); }
})();
Promise.any([]).catch((e) => console.log(e));
console.log('abc'.match(/(b)/));
