for (let floor = 1; floor <= 3; floor++) {
  setTimeout(() => console.log(floor), 120 - floor * 40);
}

console.log('lift');
