function run(generator) {
  const steps = generator();
  function resume(input) {
    const { value, done } = steps.next(input);
    if (!done) Promise.resolve(value).then(resume);
  }
  resume();
}

run(function* () {
  console.log('A');
  console.log(yield 'B');
  console.log(yield new Promise((go) => setTimeout(go, 0, 'C')));
});

(async () => {
  console.log('D');
  await null;
  console.log('E');
  await null;
  console.log('F');
})();

setTimeout(() => console.log('G'), 0);
