const EventEmitter = require('events');
const shop = new EventEmitter();

shop.on('sale', async () => {
  console.log('bill');
  await null;
  console.log('paid');
});
shop.on('sale', () => console.log('wrap'));

shop.emit('sale');
console.log('bye');
