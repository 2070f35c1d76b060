function sleep(ms, value) {
  // Your code here.
}
