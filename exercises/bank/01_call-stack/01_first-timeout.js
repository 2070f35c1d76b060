console.log('tea');

setTimeout(() => {
  console.log('cake');
}, 100);

console.log('jam');
