let price = 10;

process.nextTick(() => console.log((price += 5)));
Promise.resolve().then(() => console.log((price *= 2)));
process.nextTick(() => console.log((price -= 3)));
