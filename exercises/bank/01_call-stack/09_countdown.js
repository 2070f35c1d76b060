function count(n) {
  if (n === 0) return;
  setTimeout(() => console.log('t' + n), 0);
  count(n - 1);
  console.log('s' + n);
}

count(3);
