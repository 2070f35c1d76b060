const fs = require('fs');

try {
  fs.readFile('no-such-map.txt', (error) => {
    console.log(error ? 'lost' : 'found');
  });
  console.log('hike');
  fs.readFileSync('no-such-map.txt');
  console.log('camp');
} catch (error) {
  console.log('rope');
}
