setTimeout(() => console.log('pear'), 0);

new Promise((resolve) => {
  console.log('plum');
  for (let i = 0; i < 1000; i++) {
    if (i === 500) resolve(i);
  }
  console.log('fig');
}).then((value) => {
  console.log('lime', value);
});

(async () => {
  console.log('kiwi');
})();

console.log('date');
