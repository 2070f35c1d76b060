function repeat(fn, ms) {
  // Your code here.
}
