function series(tasks) {
  // Your code here.
}
