function promisify(fn) {
  // Your code here.
}
