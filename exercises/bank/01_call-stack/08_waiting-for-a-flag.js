let ready = false;
setTimeout(() => {
  ready = true;
  console.log('set');
}, 0);

const giveUp = Date.now() + 60;
while (!ready && Date.now() < giveUp) {
  // Wait for the timer.
}
console.log(ready ? 'yes' : 'no');
