const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

function cat(name) {
  const plan = [() => console.log(name)];
  Promise.resolve().then(async () => {
    for (const step of plan) await step();
  });
  return {
    eat(food) { plan.push(() => console.log(food)); return this; },
    napFirst(ms) { plan.unshift(() => sleep(ms)); return this; },
  };
}

cat('Tom').eat('fish').napFirst(60);
cat('Mimi').eat('milk');
setTimeout(() => console.log('bell'), 20);
console.log('yard');
