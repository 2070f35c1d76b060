async function load() {
  await fetch('/data.json');
  console.log('mail');
  await null;
  console.log('read');
}

load();
setTimeout(() => console.log('tea'), 0);
