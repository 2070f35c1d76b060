async function* rows() {
  try {
    yield 'ann';
    yield 'bob';
    console.log('more');
  } finally {
    await new Promise((resolve) => setTimeout(resolve, 60));
    console.log('close');
  }
}

(async () => {
  for await (const row of rows()) {
    console.log(row);
    break;
  }
  console.log('next');
})();
setTimeout(() => console.log('ping'), 20);
