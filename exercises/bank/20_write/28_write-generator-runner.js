function run(generatorFunction, ...args) {
  // Your code here.
}
