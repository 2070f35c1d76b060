class Account {
  #last = Promise.resolve();

  constructor(store) {
    this.store = store;
  }

  deposit(amount) {
    // Each deposit reads only when the one before has written, or failed.
    const result = this.#last.then(async () => {
      const balance = (await this.store.read()) + amount;
      await this.store.write(balance);
      return balance;
    });
    this.#last = result.catch(() => {});
    return result;
  }
}
