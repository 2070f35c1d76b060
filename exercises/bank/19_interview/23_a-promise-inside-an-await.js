async function first() {
  console.log(1);
  await new Promise((resolve) => {
    console.log(2);
    setTimeout(() => {
      console.log(3);
      resolve();
      console.log(4);
    }, 0);
  });
  console.log(5);
}

async function second() {
  console.log(6);
  await new Promise(() => console.log(7));
  console.log(8);
}

first().then(() => console.log(9));
second().then(() => console.log(10));
setTimeout(() => console.log(11), 0);
console.log(12);
