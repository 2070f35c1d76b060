const { port1, port2 } = new MessageChannel();
port1.addEventListener('message', (e) => console.log('got', e.data));
port2.postMessage(1);
port1.onmessage = null;
setTimeout(() => console.log('end'), 50);
