setImmediate(() => {
  setTimeout(() => console.log('bee'), 0);
  setImmediate(() => console.log('fly'));

  const until = Date.now() + 30;
  while (Date.now() < until);
  console.log('ant');
});

setImmediate(() => console.log('bug'));
