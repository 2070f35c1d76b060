const { port1, port2 } = new MessageChannel();

port2.addEventListener('message', (event) => console.log(event.data));
port1.postMessage('tea');

setTimeout(() => console.log('nap'), 30);
setTimeout(() => {
  port2.start();
  console.log('wake');
}, 80);
