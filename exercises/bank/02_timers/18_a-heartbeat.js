const heart = setInterval(() => console.log('beat'), 200);

const until = Date.now() + 700;
while (Date.now() < until);
console.log('wake');

setTimeout(() => {
  clearInterval(heart);
  console.log('rest');
}, 100);
