class Lock {
  #tail = Promise.resolve();

  run(task) {
    const result = this.#tail.then(() => task());
    // The next task waits for this one, but does not share its failure.
    this.#tail = result.catch(() => {});
    return result;
  }
}
