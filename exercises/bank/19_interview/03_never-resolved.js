const order = new Promise((resolve) => {
  console.log(1);
  setTimeout(() => console.log(2), 0);
  console.log(3);
});

order.then(() => console.log(4));

const receipt = Promise.resolve().then(() => {
  console.log(5);
});

receipt.then(() => console.log(6));

console.log(7);
