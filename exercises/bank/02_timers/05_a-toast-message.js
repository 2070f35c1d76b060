function showToast() {
  console.log('toast');
  setTimeout(() => console.log('fade'), 150);
}

setTimeout(showToast, 200);
setTimeout(() => console.log('click'), 275);
