function order(count, stock, ship) {
  return new Promise((resolve, reject) => {
    if (count > stock.left) reject(new Error('sold out'));
    stock.left -= count;
    ship(count, resolve);
  });
}
