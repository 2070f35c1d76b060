console.log('map');

const trip = new Promise((resolve) => {
  console.log('bag');
  resolve();
});

trip.then(() => console.log('sea'));
console.log('key');
