const DAY = 24 * 60 * 60 * 1000;

const renewal = setTimeout(() => console.log('renew'), 30 * DAY);

setTimeout(() => {
  clearTimeout(renewal);
  console.log('quit');
}, 50);
