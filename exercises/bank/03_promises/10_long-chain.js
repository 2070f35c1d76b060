setTimeout(() => console.log('gong'), 0);

Promise.resolve()
  .then(() => console.log('harp'))
  .then(() => console.log('drum'))
  .then(() => console.log('oboe'));
