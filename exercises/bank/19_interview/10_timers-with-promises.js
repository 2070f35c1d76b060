setTimeout(() => {
  console.log(1);
  Promise.resolve()
    .then(() => console.log(2))
    .then(() => console.log(3));
}, 0);

setTimeout(() => {
  console.log(4);
  new Promise((resolve) => {
    console.log(5);
    resolve();
  }).then(() => console.log(6));
}, 0);

Promise.resolve().then(() => console.log(7));
console.log(8);
