function promiseRace(items) {
  // Your code here.
}
