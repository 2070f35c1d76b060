const step = (name, ms) => () =>
  new Promise((resolve) => {
    console.log('start', name);
    setTimeout(() => {
      console.log('end', name);
      resolve();
    }, ms);
  });

const steps = [step('x', 200), step('y', 100)];

steps
  .reduce((chain, next) => chain.then(next), Promise.resolve())
  .then(step('z', 100)())
  .then(() => console.log('all'));

console.log('built');
