async function fetchHat() {
  return Promise.resolve('hat');
}

fetchHat().then((thing) => console.log(thing));

Promise.resolve()
  .then(() => console.log('tie'))
  .then(() => console.log('vest'))
  .then(() => console.log('shoe'));
