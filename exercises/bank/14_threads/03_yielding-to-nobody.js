let rows = 0;
requestAnimationFrame(() => console.log('frame', rows));

async function fill() {
  while (rows < 3) {
    const end = Date.now() + 30;
    while (Date.now() < end) {}
    console.log('row', ++rows);
    await null;
  }
}

fill();
