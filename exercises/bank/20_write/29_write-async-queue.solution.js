class AsyncQueue {
  // At most one of these two lists has anything in it.
  #values = [];
  #takers = [];
  #closed = false;

  put(value) {
    if (this.#closed) throw new Error('closed');
    const taker = this.#takers.shift();
    if (taker) taker.resolve(value);
    else this.#values.push(value);
  }

  async take() {
    if (this.#values.length > 0) return this.#values.shift();
    if (this.#closed) throw new Error('closed');
    return new Promise((resolve, reject) => this.#takers.push({ resolve, reject }));
  }

  close() {
    this.#closed = true;
    for (const taker of this.#takers.splice(0)) taker.reject(new Error('closed'));
  }

  async *[Symbol.asyncIterator]() {
    while (true) {
      let value;
      try {
        value = await this.take();
      } catch {
        return;
      }
      yield value;
    }
  }
}
