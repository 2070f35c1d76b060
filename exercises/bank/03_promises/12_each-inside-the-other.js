setTimeout(() => {
  Promise.resolve().then(() => console.log('hat'));
  console.log('coat');
}, 0);

Promise.resolve().then(() => {
  setTimeout(() => console.log('boot'), 40);
  console.log('sock');
});
