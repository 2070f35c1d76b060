function drive(steps, input) {
  const { done, value } = steps.next(input);
  if (done) return;
  Promise.resolve(value).then((result) => drive(steps, result));
}

function* errand() {
  console.log('list');
  console.log(yield 'milk');
  console.log(yield Promise.resolve('jam'));
}

Promise.resolve()
  .then(() => console.log('rain'))
  .then(() => console.log('sun'));
drive(errand());
console.log('door');
