function loadName() {
  let name = 'nobody';
  setTimeout(() => {
    name = 'Ada';
    console.log('loaded');
  }, 0);
  return name;
}

console.log(loadName());
