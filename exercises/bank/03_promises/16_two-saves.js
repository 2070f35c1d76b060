const save = (name, ms) =>
  new Promise((resolve) => setTimeout(resolve, ms))
    .then(() => console.log(name));

Promise.resolve()
  .then(() => save('doc', 40))
  .then(() => {
    save('pic', 40);
  })
  .then(() => console.log('exit'));
