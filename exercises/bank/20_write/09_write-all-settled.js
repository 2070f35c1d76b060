function allSettled(items) {
  // Your code here.
}
