const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const minutes = { rice: 300, tea: 100 };

async function buy(item) {
  await sleep(minutes[item]);
  console.log(item);
}

async function shop() {
  console.log('basket');
  Object.keys(minutes).forEach(async (item) => {
    await buy(item);
  });
  console.log('pay');
}

shop().then(() => console.log('home'));
setTimeout(() => console.log('rain'), 200);
