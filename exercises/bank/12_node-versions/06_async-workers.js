async function worker(name) {
  console.log(name + 1);
  await null;
  console.log(name + 2);
  await null;
  console.log(name + 3);
}

setImmediate(worker, 'k');
setImmediate(worker, 'm');
