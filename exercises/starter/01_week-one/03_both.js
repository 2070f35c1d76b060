function both(left, right) {
  // Your code here.
}
