function run(generatorFunction, ...args) {
  return new Promise((resolve, reject) => {
    const generator = generatorFunction(...args);

    function resume(method, input) {
      let step;
      try {
        step = generator[method](input);
      } catch (error) {
        reject(error);
        return;
      }
      if (step.done) {
        resolve(step.value);
      } else {
        // A rejection is thrown at the yield, where the generator may catch it.
        Promise.resolve(step.value).then((value) => resume('next', value), (error) => resume('throw', error));
      }
    }

    resume('next');
  });
}
