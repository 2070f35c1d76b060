function poll(round) {
  console.log('ask' + round);
  const until = Date.now() + 80;
  while (Date.now() < until);
  if (round < 2) setTimeout(poll, 80, round + 1);
}

setTimeout(poll, 80, 1);
setTimeout(() => console.log('lunch'), 200);
