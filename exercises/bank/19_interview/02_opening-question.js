console.log('A');

setTimeout(() => {
  console.log('B');
  Promise.resolve().then(() => console.log('C'));
}, 0);

new Promise((resolve) => {
  console.log('D');
  resolve();
}).then(() => {
  console.log('E');
  setTimeout(() => console.log('F'), 0);
});

console.log('G');
