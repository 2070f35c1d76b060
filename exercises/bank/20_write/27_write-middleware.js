function compose(middleware) {
  // Your code here.
}
