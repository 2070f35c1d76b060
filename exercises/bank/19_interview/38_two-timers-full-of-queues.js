setTimeout(() => {
  console.log(1);
  process.nextTick(() => console.log(2));
  new Promise((resolve) => {
    console.log(3);
    resolve();
  }).then(() => console.log(4));
}, 0);

Promise.resolve().then(() => console.log(5));
process.nextTick(() => console.log(6));

setTimeout(() => {
  Promise.resolve().then(() => console.log(7));
  process.nextTick(() => console.log(8));
  console.log(9);
}, 0);

console.log(10);
