async function risky() {
  console.log(1);
  await null;
  throw new Error('2');
}

risky()
  .then(
    () => console.log(3),
    (error) => {
      console.log(error.message);
      return Promise.reject(new Error('4'));
    },
  )
  .catch((error) => console.log(error.message));

Promise.resolve()
  .then(() => console.log(5))
  .then(() => console.log(6))
  .then(() => console.log(7))
  .then(() => console.log(8))
  .then(() => console.log(9));
