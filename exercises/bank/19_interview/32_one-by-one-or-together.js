const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function cook(dish, ms) {
  await sleep(ms);
  console.log(dish);
}

async function inTurn() {
  await cook('soup', 200);
  await cook('fish', 200);
  console.log('dinner');
}

async function together() {
  const egg = cook('egg', 300);
  const tea = cook('tea', 100);
  await egg;
  await tea;
  console.log('breakfast');
}

inTurn();
together();
