setTimeout(() => {
  setTimeout(() => console.log('hill'), 0);
  setImmediate(() => console.log('lake'));
  console.log('road');
}, 0);
