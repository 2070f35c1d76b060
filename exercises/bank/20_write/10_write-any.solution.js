function promiseAny(items) {
  return new Promise((resolve, reject) => {
    const errors = [];
    let left = items.length;
    const giveUp = () => reject(new AggregateError(errors, 'All promises were rejected'));
    if (left === 0) giveUp();
    items.forEach((item, index) => {
      // Only the first call of resolve counts.
      Promise.resolve(item).then(resolve, (error) => {
        errors[index] = error;
        left -= 1;
        if (left === 0) giveUp();
      });
    });
  });
}
