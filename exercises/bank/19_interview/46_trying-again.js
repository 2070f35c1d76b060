let tries = 0;

async function call() {
  console.log('try' + ++tries);
  if (tries < 3) throw new Error('busy');
  return 'ok';
}

function retry(delay) {
  return call().catch(() =>
    new Promise((resolve) => setTimeout(resolve, delay))
      .then(() => retry(delay * 2)));
}

retry(50).then((result) => console.log(result));
setTimeout(() => console.log('pace'), 110);
setTimeout(() => console.log('sigh'), 15);
console.log('dial');
