function promiseAll(items) {
  // Your code here.
}
