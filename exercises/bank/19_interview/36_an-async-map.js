const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function price(item) {
  await sleep(item.length * 50);
  console.log('priced', item);
  return item.length;
}

async function checkout(items) {
  const cheap = items.filter(async (item) => item.length < 4);
  console.log('cheap', cheap.length);

  const prices = items.map(price);
  console.log('first', typeof prices[0]);

  console.log('prices', (await Promise.all(prices)).join('+'));
}

checkout(['melon', 'fig']);
console.log('queue');
