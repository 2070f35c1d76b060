const controller = new AbortController();
const { signal } = controller;

setTimeout(() => console.log('rest'), 0);
fetch('/data.json', { signal }).then(
  () => console.log('data'),
  () => console.log('fail'),
);
signal.addEventListener('abort', () => console.log('halt'));

controller.abort();
console.log('back');
