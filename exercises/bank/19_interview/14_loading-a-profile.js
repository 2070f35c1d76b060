async function load(path) {
  console.log('get', path);
  const response = await fetch(path);
  if (!response.ok) throw new Error(response.status);
  return response.json();
}

async function main() {
  try {
    const data = await load('/data.json');
    console.log('ok', data.ok);
    await load('/photo');
    console.log('shown');
  } catch (error) {
    console.log('error', error.message);
  } finally {
    console.log('spinner off');
  }
}

main();
Promise.resolve().then(() => console.log('spinner on'));
console.log('page');
