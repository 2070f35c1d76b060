const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

async function tour(cities) {
  for (const city of cities) {
    await sleep(city.length * 15);
    console.log(city);
  }
  console.log('home');
}

tour(['Madrid', 'Rio', 'Oslo']);
console.log('bye');
