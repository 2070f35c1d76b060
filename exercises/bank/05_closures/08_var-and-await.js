async function count() {
  for (var i = 0; i < 2; i++) {
    Promise.resolve().then(() => console.log('m' + i));
    setTimeout(() => console.log('t' + i), 0);
    await null;
  }
}

count();
console.log('go');
