const coupon = {
  then(resolve) {
    console.log('scan');
    resolve('gift');
  },
};

Promise.resolve(coupon).then((prize) => console.log(prize));
Promise.resolve()
  .then(() => console.log('pay'))
  .then(() => console.log('bag'));
console.log('shop');
