setTimeout(() => {
  console.log('seed');
  setTimeout(() => console.log('leaf'), 60);
}, 60);

setTimeout(() => console.log('rain'), 90);
setTimeout(() => console.log('sun'), 200);
