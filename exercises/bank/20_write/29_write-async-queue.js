class AsyncQueue {
  put(value) {}

  take() {}

  close() {}

  async *[Symbol.asyncIterator]() {}
}
