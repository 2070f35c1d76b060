async function host() {
  console.log('hi');
  await guest();
  console.log('bye');
}
async function guest() {
  console.log('gift');
}

setTimeout(() => console.log('bed'), 0);
host();
new Promise((resolve) => {
  console.log('cork');
  resolve();
}).then(() => console.log('wine'));
console.log('song');
