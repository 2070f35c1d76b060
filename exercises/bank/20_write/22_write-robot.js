function robot(say) {
  // Your code here.
}
