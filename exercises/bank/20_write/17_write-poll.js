function poll(check, interval, limit) {
  // Your code here.
}
