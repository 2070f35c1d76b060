class Scheduler {
  constructor(limit) {
    // Your code here.
  }

  add(task) {
    // Your code here.
  }
}
