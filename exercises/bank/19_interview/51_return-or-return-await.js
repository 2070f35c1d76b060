async function plain() {
  return 'plain';
}

async function wrapped() {
  return Promise.resolve('wrapped');
}

async function awaited() {
  return await Promise.resolve('awaited');
}

async function show(source) {
  console.log(await source());
}

show(wrapped);
show(awaited);
show(plain);

Promise.resolve()
  .then(() => console.log('red'))
  .then(() => console.log('green'))
  .then(() => console.log('blue'));
