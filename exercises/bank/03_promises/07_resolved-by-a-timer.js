const parcel = new Promise((resolve) => {
  setTimeout(() => {
    resolve('box');
    console.log('van');
  }, 50);
});

parcel.then((thing) => console.log(thing));
setTimeout(() => console.log('mail'), 0);
