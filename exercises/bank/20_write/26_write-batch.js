function batchLoads(loadMany) {
  // Your code here.
}
