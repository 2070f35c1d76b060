function allSettled(items) {
  // Each of these promises is fulfilled either way, so Promise.all waits for them all.
  const outcomes = items.map((item) =>
    Promise.resolve(item).then(
      (value) => ({ status: 'fulfilled', value }),
      (reason) => ({ status: 'rejected', reason }),
    ),
  );
  return Promise.all(outcomes);
}
