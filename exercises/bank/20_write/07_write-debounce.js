function debounce(fn, wait) {
  // Your code here.
}
