setTimeout(() => console.log('moon'), 0);

async function climb() {
  await 'rope';
  console.log('cliff');
  await 'ladder';
  console.log('peak');
}

climb();
console.log('camp');
