class Account {
  constructor(store) {
    this.store = store;
  }

  async deposit(amount) {
    const balance = (await this.store.read()) + amount;
    await this.store.write(balance);
    return balance;
  }
}
