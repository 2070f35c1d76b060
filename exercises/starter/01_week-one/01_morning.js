setTimeout(() => console.log('bus'), 0);

Promise.resolve('tea').then((drink) => console.log(drink));

console.log('alarm');
