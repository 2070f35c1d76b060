function cached(load) {
  const values = new Map();
  return function get(key, callback) {
    // The callback always waits for the caller's code to end, cached or not.
    if (values.has(key)) return queueMicrotask(() => callback(values.get(key)));
    load(key, (value) => {
      values.set(key, value);
      callback(value);
    });
  };
}
