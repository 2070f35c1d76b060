const order = Promise.resolve('pizza');

order.then((food) => console.log(food));

console.log('plate');
