const cook = (dish, ms) =>
  new Promise((done) => setTimeout(done, ms))
    .then(() => console.log(dish));

async function breakfast() {
  await cook('egg', 70);
  await cook('tea', 20);

  const ham = cook('ham', 70);
  const bun = cook('bun', 20);
  await ham;
  await bun;
  console.log('eat');
}

breakfast();
