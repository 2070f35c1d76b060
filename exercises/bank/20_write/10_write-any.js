function promiseAny(items) {
  // Your code here.
}
