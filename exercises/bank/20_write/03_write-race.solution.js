function promiseRace(items) {
  return new Promise((resolve, reject) => {
    // A promise settles only once, so the later calls do nothing.
    for (const item of items) Promise.resolve(item).then(resolve, reject);
  });
}
