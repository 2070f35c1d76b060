function withTimeout(promise, ms) {
  let timer;
  const deadline = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error('timeout')), ms);
  });
  // race handles the loser too, and finally runs however the race ends.
  return Promise.race([promise, deadline]).finally(() => clearTimeout(timer));
}
