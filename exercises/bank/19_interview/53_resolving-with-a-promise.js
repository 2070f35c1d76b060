const ready = Promise.resolve();

const same = Promise.resolve(ready);
const wrapped = new Promise((resolve) => {
  console.log('A');
  resolve(ready);
});

wrapped.then(() => console.log('B'));
same.then(() => console.log('C'));

async function count() {
  console.log('D');
  await ready;
  console.log('E');
  await ready;
  console.log('F');
  await ready;
  console.log('G');
}

count();
console.log(same === ready);
