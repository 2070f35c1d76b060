function order(count, stock, ship) {
  return new Promise((resolve, reject) => {
    if (count > stock.left) {
      reject(new Error('sold out'));
      // reject settles the promise, but only return ends the function.
      return;
    }
    stock.left -= count;
    ship(count, resolve);
  });
}
