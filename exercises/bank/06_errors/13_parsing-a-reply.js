const request = () => Promise.resolve('<html>');

function parse(body) {
  console.log('parse');
  return JSON.parse(body);
}

const useCache = () => 'cache';

request()
  .then(parse, useCache)
  .then((data) => console.log(data))
  .catch(() => console.log('crash'));
