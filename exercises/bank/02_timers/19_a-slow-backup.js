let calls = 0;

const backup = setInterval(() => {
  console.log('copy');
  if (++calls === 2) return clearInterval(backup);

  const until = Date.now() + 400;
  while (Date.now() < until);
  setTimeout(() => console.log('mail'), 100);
}, 250);
