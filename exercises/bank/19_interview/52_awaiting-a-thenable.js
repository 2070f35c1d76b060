const ticket = {
  then(resolve) {
    console.log('stamp');
    resolve('ticket');
  },
};

async function board() {
  console.log('queue');
  console.log(await ticket);
  console.log('seat');
}

board();

new Promise((resolve) => {
  console.log('gate');
  resolve();
})
  .then(() => console.log('bag'))
  .then(() => console.log('map'))
  .then(() => console.log('tea'));

setTimeout(() => console.log('depart'), 0);
