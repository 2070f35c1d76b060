function job(name, ms, fails) {
  return new Promise((resolve, reject) => {
    setTimeout(() => {
      console.log(name);
      fails ? reject(new Error(name)) : resolve(name);
    }, ms);
  });
}

const red = job('red', 300);
const green = job('green', 100);
const blue = job('blue', 200, true);

Promise.all([red, green])
  .then((names) => console.log(names.join('+')));
Promise.race([red, green, blue])
  .then((name) => console.log('race', name));
Promise.all([red, blue])
  .catch((error) => console.log('no', error.message));
