function rateLimit(fn, count, ms) {
  let free = count;
  const waiting = [];

  function giveBack() {
    const next = waiting.shift();
    if (next) next();
    else free += 1;
  }

  return async function (...args) {
    if (free > 0) free -= 1;
    else await new Promise((resolve) => waiting.push(resolve));
    // A start uses up a ticket for ms, however long fn takes.
    setTimeout(giveBack, ms);
    return fn(...args);
  };
}
