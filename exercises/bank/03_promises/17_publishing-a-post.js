const translation = Promise.resolve('french');

Promise.resolve('draft')
  .then(translation)
  .then((text) => {
    console.log(text);
    return 'edited';
  })
  .then('published')
  .then((text) => console.log(text));
