let cart = ['pen'];

setTimeout((items) => console.log(items.join('+')), 0, cart);
setTimeout(() => console.log(cart.join('+')), 0);

cart.push('ink');
cart = ['mug'];
