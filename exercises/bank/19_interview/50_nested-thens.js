new Promise((resolve) => {
  console.log(1);
  resolve();
})
  .then(() => {
    console.log(2);
    new Promise((resolve) => {
      console.log(3);
      resolve();
    })
      .then(() => console.log(4))
      .then(() => console.log(5))
      .then(() => console.log(6));
  })
  .then(() => {
    console.log(7);
    queueMicrotask(() => console.log(8));
  })
  .then(() => console.log(9));

console.log(10);
