function boil() {
  setTimeout(() => console.log('steam'), 0);
  console.log('pot');
}

function cook() {
  boil();
  console.log('rice');
}

cook();
console.log('bowl');
