let shown = 0;

async function count() {
  for (let n = 1; n <= 300; n++) {
    shown = n;
    await null;
  }
  console.log('full');
}

requestAnimationFrame(() => console.log(shown));
count();
console.log(shown);
