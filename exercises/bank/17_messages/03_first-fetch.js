let weather = 'fog';

fetch('/data.json').then(() => {
  weather = 'sun';
  console.log('news');
});

Promise.resolve()
  .then(() => console.log('wait'))
  .then(() => console.log(weather));
