let page = 0;

while (page < 2) {
  const copy = page;
  Promise.resolve().then(() => console.log('p' + page, 'c' + copy));
  page++;
}
