function promiseFinally(promise, callback) {
  // Wait for the callback, then pass on the first result in place of its own.
  const thenRepeat = (repeat) => (result) => Promise.resolve(callback()).then(() => repeat(result));
  return promise.then(
    thenRepeat((value) => value),
    thenRepeat((reason) => Promise.reject(reason)),
  );
}
