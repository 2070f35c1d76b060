const run = (name, ms) =>
  new Promise((resolve) => {
    setTimeout(() => {
      resolve(name);
      console.log(name);
    }, ms);
  });

Promise.race([run('hare', 80), run('frog', 30)])
  .then((name) => console.log('won', name));
