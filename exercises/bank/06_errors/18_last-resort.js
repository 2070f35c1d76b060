process.on('uncaughtException', (error) => console.log(error.message));

setTimeout(() => {
  console.log('trip');
  fall();
  console.log('dance');
}, 0);
setTimeout(() => console.log('limp'), 40);

function fall() {
  throw new Error('ouch');
}
