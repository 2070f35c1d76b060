const field = document.createElement('p');

new MutationObserver(() => {
  console.log(field.title);
  if (field.title === 'cta') field.title = 'cat';
}).observe(field, { attributes: true });

setTimeout(() => console.log('send'), 0);
field.title = 'cta';
Promise.resolve()
  .then(() => console.log('scan'))
  .then(() => console.log('spell'));
