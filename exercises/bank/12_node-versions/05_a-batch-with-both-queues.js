for (const name of ['x', 'y']) {
  setImmediate(() => {
    Promise.resolve().then(() => console.log('p' + name));
    process.nextTick(() => console.log('t' + name));
    console.log(name);
  });
}
