function shareLoads(load) {
  // Your code here.
}
