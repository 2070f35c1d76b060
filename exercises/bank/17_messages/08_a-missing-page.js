async function load() {
  try {
    const response = await fetch('/missing.json');
    console.log(response.status);
    await response.text();
    console.log('body');
  } catch (error) {
    console.log('fail');
  }
}

load().then(() => console.log('end'));
console.log('spin');
