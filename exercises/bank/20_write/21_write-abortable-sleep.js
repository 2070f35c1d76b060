function wait(ms, signal) {
  // Your code here.
}
