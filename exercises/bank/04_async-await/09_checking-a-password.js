async function isValid(password) {
  return password === 'sesame';
}

async function logIn(password) {
  if (isValid(password)) console.log('welcome');
  else console.log('denied');
}

logIn('guess');
console.log('form');
