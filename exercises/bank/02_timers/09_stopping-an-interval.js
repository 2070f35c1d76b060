let lap = 0;
const race = setInterval(() => {
  lap++;
  if (lap === 2) {
    clearInterval(race);
    console.log('flag');
  }
  console.log('lap' + lap);
}, 30);
