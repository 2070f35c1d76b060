const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function fetchUser() {
  console.log('request');
  await sleep(200);
  console.log('response');
  return 'admin';
}

async function showPage() {
  console.log('spinner');
  const role = await fetchUser();
  console.log('page', role);
}

showPage();
setTimeout(() => console.log('advert'), 100);
Promise.resolve().then(() => console.log('theme'));
console.log('menu');
