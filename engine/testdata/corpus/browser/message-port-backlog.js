// hosts: browser
// race
const a = new MessageChannel(), b = new MessageChannel();
a.port1.onmessage = b.port1.onmessage = e => console.log(e.data);
a.port2.postMessage('a1');
b.port2.postMessage('b1');
a.port2.postMessage('a2');
setTimeout(() => console.log('timeout'));
b.port2.postMessage('b2');
a.port2.postMessage('a3');
