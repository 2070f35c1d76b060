let tail = Promise.resolve();

function enqueue(name, task) {
  console.log('add', name);
  const result = tail.then(task);
  tail = result.catch(() => console.log('skip', name));
  return result;
}

enqueue('a', () => new Promise((go) => setTimeout(go, 100)))
  .then(() => console.log('done a'));

enqueue('b', () => {
  console.log('run b');
  throw new Error('b');
}).catch(() => console.log('fail b'));

enqueue('c', () => console.log('run c'));

setTimeout(() => console.log('timer'), 0);
