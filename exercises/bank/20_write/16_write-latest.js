function latestOnly(load, show) {
  // Your code here.
}
