setTimeout(() => console.log('plum'), 0);

['fig', 'kiwi'].forEach((fruit) => {
  console.log(fruit);
});

console.log('lime');
