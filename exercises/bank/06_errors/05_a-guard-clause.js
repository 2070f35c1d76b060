function withdraw(amount) {
  return new Promise((resolve, reject) => {
    if (amount > 100) reject(new Error('limit'));
    console.log('debit');
    resolve('cash');
  });
}

withdraw(500)
  .then((result) => console.log(result))
  .catch((error) => console.log(error.message));
