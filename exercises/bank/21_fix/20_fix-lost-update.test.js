const { test } = require('node:test');
const assert = require('node:assert');
const { choose, later, after, failAfter, eachMicrotask, spy, expectValue, expectError } = require('loopquiz');
const { Account } = require('./fix-lost-update.js');

const error = new Error('disk full');
function storeWith(balance, refused) {
  const store = {
    balance,
    read: spy('read', () => after(30, store.balance)),
    write: spy('write', (value) => (value === refused ? failAfter(100, error) : after(100).then(() => void (store.balance = value)))),
  };
  return store;
}
const expectBalance = (store, balance) => later(1000, () => assert.deepStrictEqual({ balance: store.balance }, { balance }));

test('A deposit adds to what is in the store', { zh: '存款加在存储中现有的余额上' }, () => {
  const store = storeWith(choose(10, 0));
  const account = new Account(store);
  expectValue(account.deposit(5), store.balance + 5, 130);
  later(200, () => (store.balance = 100));
  later(300, () => expectValue(account.deposit(1), 101));
  expectBalance(store, 101);
});

test('Deposits that overlap all count, in order', { zh: '同时进行的存款都要按顺序入账' }, () => {
  const store = storeWith(10);
  const account = new Account(store);
  expectValue(account.deposit(1), 11);
  later(choose(0, 50), () => expectValue(account.deposit(2), 13));
  later(choose(180, 80), () => expectValue(account.deposit(4), 17));
  expectBalance(store, 17);
});

test('A deposit made just as another is written waits its turn', { zh: '在上一笔刚写入时发起的存款也要排队' }, () => {
  const store = storeWith(10);
  const account = new Account(store);
  const { write } = store;
  store.write = (value) => {
    const written = write(value);
    if (value === 11) written.then(() => eachMicrotask((n) => expectValue(account.deposit(1), 12 + n)));
    return written;
  };
  expectValue(account.deposit(1), 11);
  expectValue(account.deposit(1), 12);
});

test('A deposit that fails does not stop the next', { zh: '一笔存款失败，不影响下一笔' }, () => {
  const store = storeWith(10, 11);
  const account = new Account(store);
  expectError(account.deposit(1), error);
  expectValue(account.deposit(2), 12);
  expectBalance(store, 12);
});
