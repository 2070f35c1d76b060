function work(ms) {
  const until = Date.now() + ms;
  while (Date.now() < until);
}

setTimeout(() => console.log('jet'), 20);
setTimeout(() => console.log('van'), 60);
work(90);
setTimeout(() => console.log('sub'), 20);
work(50);
