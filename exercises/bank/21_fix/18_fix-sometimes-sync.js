function cached(load) {
  const values = new Map();
  return function get(key, callback) {
    if (values.has(key)) return callback(values.get(key));
    load(key, (value) => {
      values.set(key, value);
      callback(value);
    });
  };
}
