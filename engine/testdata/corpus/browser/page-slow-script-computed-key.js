// race: whether tasks run before loading ends
setTimeout(() => {
  console.log(document['ready' + 'State']);
  addEventListener('lo' + 'ad', () => console.log('page done'));
});
const until = Date.now() + 60;
while (Date.now() < until);
