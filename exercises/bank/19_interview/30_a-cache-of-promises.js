const cache = new Map();

function load(key) {
  if (!cache.has(key)) {
    console.log('miss', key);
    cache.set(key, new Promise((resolve) => {
      setTimeout(resolve, key.length * 50, key);
    }));
  }
  return cache.get(key);
}

async function render(name, key) {
  const data = await load(key);
  console.log(name, data);
}

render('header', 'user');
render('body', 'ad');
render('footer', 'user');
setTimeout(() => render('popup', 'ad'), 300);
