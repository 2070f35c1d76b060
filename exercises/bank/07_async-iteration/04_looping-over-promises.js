const post = (name, ms) =>
  new Promise((resolve) => setTimeout(resolve, ms)).then(() => {
    console.log('in', name);
    return name;
  });

(async () => {
  for await (const name of [post('box', 70), post('card', 20)]) {
    console.log('open', name);
  }
})();
