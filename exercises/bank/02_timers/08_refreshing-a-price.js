let price = 'none';

function refresh() {
  price = 42;
  console.log('fetch');
}

const poller = setInterval(refresh, 200);
setTimeout(() => console.log('show', price), 100);
setTimeout(() => clearInterval(poller), 300);
