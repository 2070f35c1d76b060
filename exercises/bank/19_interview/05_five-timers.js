for (var i = 0; i < 2; i++) {
  setTimeout(() => console.log('var', i), 0);
}

for (let j = 0; j < 2; j++) {
  Promise.resolve().then(() => console.log('let', j));
}

(function (k) {
  setTimeout(() => console.log('copy', k), 0);
})(i);

i = 9;
console.log('end', i);
