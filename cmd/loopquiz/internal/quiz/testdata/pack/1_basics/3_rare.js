setTimeout(() => {
  console.log('t1');
  setImmediate(() => console.log('i1'));
}, 0);
setTimeout(() => console.log('t2'), 0);
