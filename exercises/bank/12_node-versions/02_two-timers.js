for (const n of [1, 2]) {
  setTimeout(() => {
    console.log('timer' + n);
    setImmediate(() => console.log('immd ' + n));
    Promise.resolve().then(() => console.log('promise' + n));
  }, 0);
}
