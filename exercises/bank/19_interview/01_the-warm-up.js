setTimeout(() => console.log('bus'), 0);

new Promise((resolve) => {
  console.log('map');
  for (let i = 0; i < 1000; i++) {
    if (i === 500) resolve();
  }
  console.log('hat');
}).then(() => console.log('sun'));

console.log('key');
