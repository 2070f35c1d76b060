const sign = document.createElement('p');
new MutationObserver(() => console.log(sign.title))
  .observe(sign, { attributes: true });

Promise.resolve().then(() => console.log('cat'));
sign.title = 'open';
Promise.resolve().then(() => console.log('dog'));
sign.title = 'shut';
