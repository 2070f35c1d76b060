for (var i = 0; i < 3; i++) {
  setTimeout(() => console.log('t' + i), 0);
  console.log('s' + i);
}
