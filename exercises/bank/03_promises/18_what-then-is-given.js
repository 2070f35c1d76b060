const say = (word) => console.log(word);

Promise.resolve('corn')
  .then('oats')
  .then(say('rye'))
  .then(say);

say('malt');
