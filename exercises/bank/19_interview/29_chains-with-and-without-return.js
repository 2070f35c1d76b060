const wait = (name, ms) =>
  new Promise((resolve) => setTimeout(resolve, ms, name));

Promise.resolve()
  .then(() => {
    console.log('A');
    wait('B', 200).then((name) => console.log(name));
  })
  .then(() => {
    console.log('C');
    return wait('D', 100).then((name) => console.log(name));
  })
  .then(() => {
    console.log('E');
  });

setTimeout(() => console.log('F'), 0);
