function robot(say) {
  const steps = [];
  const pause = (ms) => () => new Promise((resolve) => setTimeout(resolve, ms));

  // The steps start only when the chain of calls is complete, since waitFirst may come last.
  queueMicrotask(async () => {
    for (const step of steps) await step();
  });

  return {
    say(text) {
      steps.push(() => say(text));
      return this;
    },
    wait(ms) {
      steps.push(pause(ms));
      return this;
    },
    waitFirst(ms) {
      steps.unshift(pause(ms));
      return this;
    },
  };
}
