function batchUpdates(render) {
  // Your code here.
}
