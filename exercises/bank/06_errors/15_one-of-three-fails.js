const job = (name, ms, ok) =>
  new Promise((resolve, reject) => {
    setTimeout(() => {
      console.log(name);
      (ok ? resolve : reject)(name);
    }, ms);
  });

Promise.all([
  job('css', 90, false),
  job('img', 50, false),
  job('js', 10, true),
])
  .then(() => console.log('ship'))
  .catch((name) => console.log('bad', name));
