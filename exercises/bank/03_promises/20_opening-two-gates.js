let openEast, openWest;
const east = new Promise((resolve) => (openEast = resolve));
const west = new Promise((resolve) => (openWest = resolve));

east.then(() => console.log('east'));
west.then(() => console.log('west'));
Promise.resolve().then(() => console.log('moat'));

openWest();
openEast();
console.log('horn');
