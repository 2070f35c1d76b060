function cycle(lights, rounds, show) {
  // Your code here.
}
