const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function* pages() {
  try {
    for (let page = 1; page <= 3; page++) {
      console.log('fetch', page);
      await sleep(200);
      yield page;
    }
  } finally {
    console.log('close');
  }
}

async function read() {
  for await (const page of pages()) {
    console.log('read', page);
    if (page === 2) break;
  }
  console.log('stop');
}

read();
setTimeout(() => console.log('scroll'), 300);
console.log('open');
