let calls = 0;

process.on('beforeExit', () => {
  console.log('call');
  if (++calls === 1) setTimeout(() => console.log('beer'), 10);
});

process.on('exit', () => {
  setTimeout(() => console.log('wine'), 0);
  console.log('lock');
});
