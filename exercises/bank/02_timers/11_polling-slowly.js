function poll(attempt) {
  console.log('ask' + attempt);
  const until = Date.now() + 80;
  while (Date.now() < until);
  if (attempt < 2) setTimeout(poll, 80, attempt + 1);
}

setTimeout(poll, 80, 1);
setTimeout(() => console.log('lunch'), 200);
