const cache = { pear: true };

function lookUp(key, done) {
  if (cache[key]) return done(key);
  setTimeout(() => done(key), 0);
}

let step = 'x';
lookUp('date', (key) => console.log(key, step));
lookUp('pear', (key) => console.log(key, step));
step = 'y';
console.log('end');
