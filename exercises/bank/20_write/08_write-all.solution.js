function promiseAll(items) {
  return new Promise((resolve, reject) => {
    const results = [];
    let left = items.length;
    // With no items, no callback would ever run.
    if (left === 0) resolve(results);
    items.forEach((item, index) => {
      // Promise.resolve treats plain values, thenables and promises alike.
      Promise.resolve(item).then((value) => {
        results[index] = value;
        left -= 1;
        if (left === 0) resolve(results);
      }, reject);
    });
  });
}
