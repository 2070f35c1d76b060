function get(item) {
  console.log(item);
  return Promise.resolve(item);
}

async function pack() {
  const bag = [get('cup'), await get('map'), get('axe')];
  console.log(typeof bag[0], typeof bag[1]);
}

pack();
Promise.resolve().then(() => console.log('go'));
console.log('tent');
