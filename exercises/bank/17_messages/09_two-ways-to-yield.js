const { port1, port2 } = new MessageChannel();
port2.onmessage = () => console.log('port');

function step(left) {
  if (left > 0) return setTimeout(step, 0, left - 1);
  setTimeout(() => console.log('clock'), 0);
  port1.postMessage(null);
  console.log('deep');
}

step(10);
