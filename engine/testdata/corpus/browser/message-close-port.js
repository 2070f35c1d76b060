// hosts: browser
// race
const { port1, port2 } = new MessageChannel();
port1.onmessage = e => { console.log(e.data, e.ports.length, e.origin === '', e.source); port1.close(); };
port2.postMessage(1);
port2.postMessage(2);
