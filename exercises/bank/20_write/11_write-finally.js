function promiseFinally(promise, callback) {
  // Your code here.
}
