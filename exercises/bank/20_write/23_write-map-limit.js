function mapLimit(items, limit, work) {
  // Your code here.
}
