async function boil() {
  console.log('kettle');
  await setTimeout(() => console.log('whistle'), 100);
  console.log('pour');
}

async function toast() {
  console.log('bread');
  await new Promise((resolve) => setTimeout(resolve, 200));
  console.log('butter');
}

boil();
toast();
setTimeout(() => console.log('plate'), 0);
console.log('table');
