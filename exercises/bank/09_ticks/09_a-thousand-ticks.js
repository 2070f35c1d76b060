let spins = 0;

function spin() {
  if (++spins < 1000) process.nextTick(spin);
}

setImmediate(() => console.log('i' + spins));
Promise.resolve().then(() => console.log('p' + spins));
spin();
console.log('s' + spins);
