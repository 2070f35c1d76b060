class Lock {
  run(task) {
    // Your code here.
  }
}
