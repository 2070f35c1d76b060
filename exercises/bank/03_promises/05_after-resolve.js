new Promise((resolve) => {
  resolve('gold');
  console.log('tin');
  resolve('iron');
}).then((metal) => console.log(metal));

console.log('zinc');
