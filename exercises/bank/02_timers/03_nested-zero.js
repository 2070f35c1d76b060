setTimeout(() => {
  setTimeout(() => console.log('moth'), 0);
  console.log('wasp');
}, 0);

setTimeout(() => console.log('ant'), 0);
