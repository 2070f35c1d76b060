setImmediate(() => {
  clearImmediate(dessert);
  console.log('soup');
});

const dessert = setImmediate(() => console.log('cake'));
setImmediate(() => console.log('tea'));
console.log('menu');
