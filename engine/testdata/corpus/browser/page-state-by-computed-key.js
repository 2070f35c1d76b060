// race: whether tasks run before loading ends
const key = 'ready' + 'State';
console.log(document[key]);
setTimeout(() => {
  console.log(document[key]);
  addEventListener('lo' + 'ad', () => console.log('page done'));
});
setTimeout(() => console.log('second timer'));
