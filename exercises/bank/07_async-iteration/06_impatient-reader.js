async function* pages() {
  for (const [name, ms] of [['long', 70], ['short', 10]]) {
    await new Promise((resolve) => setTimeout(resolve, ms));
    yield name;
  }
}

const book = pages();
book.next().then((step) => console.log(step.value));
book.next().then((step) => console.log(step.value));
setTimeout(() => console.log('sigh'), 40);
