const outer = new Promise((resolveOuter) => {
  const inner = new Promise((resolveInner) => {
    setTimeout(() => {
      resolveInner('ice');
      console.log('drip');
    }, 0);
    resolveInner('snow');
  });
  resolveOuter('hail');
  inner.then((value) => console.log(value));
  console.log('cloud');
});

outer.then((value) => console.log(value));
console.log('wind');
