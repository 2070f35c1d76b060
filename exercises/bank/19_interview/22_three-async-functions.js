async function outer() {
  console.log('A');
  await middle();
  console.log('B');
}

async function middle() {
  console.log('C');
  await inner();
  console.log('D');
}

async function inner() {
  console.log('E');
}

setTimeout(() => console.log('F'), 0);
outer();

new Promise((resolve) => {
  console.log('G');
  resolve();
})
  .then(() => console.log('H'))
  .then(() => console.log('I'));

console.log('J');
