function throttle(fn, wait) {
  // Your code here.
}
