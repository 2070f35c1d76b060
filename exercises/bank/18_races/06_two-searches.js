let shown = 'none';

function search(word) {
  return fetch('/data.json?q=' + word).then(() => {
    shown = word;
  });
}

Promise.all([search('ca'), search('cat')])
  .then(() => console.log(shown));
console.log(shown);
