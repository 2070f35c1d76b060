function both(tick, micro) {
  process.nextTick(() => console.log(tick));
  queueMicrotask(() => console.log(micro));
}

setImmediate(() => both('elk', 'fox'));
await new Promise((resolve) => setImmediate(resolve));
both('ram', 'yak');
