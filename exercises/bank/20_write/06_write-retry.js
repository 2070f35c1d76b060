function retry(task, attempts, delay) {
  // Your code here.
}
