function promisify(fn) {
  return function (...args) {
    // A throw inside an executor rejects the promise.
    return new Promise((resolve, reject) => {
      fn.call(this, ...args, (error, value) => (error ? reject(error) : resolve(value)));
    });
  };
}
