const after = (ms, value) =>
  new Promise((resolve) => setTimeout(resolve, ms, value));

function crunch() {
  return new Promise((resolve) => {
    const until = Date.now() + 100;
    while (Date.now() < until);
    resolve('sum');
  });
}

after(170, 'log').then(console.log);
Promise.race([after(30, 'late'), crunch()]).then(console.log);
after(10, 'ping').then(console.log);
