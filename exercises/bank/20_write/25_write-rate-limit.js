function rateLimit(fn, count, ms) {
  // Your code here.
}
