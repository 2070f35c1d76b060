// hosts: browser
setTimeout(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => console.log('port');
  onmessage = () => console.log('window');
  scheduler.postTask(() => console.log('task'));
  postMessage(0, '*');
  port2.postMessage(0);
  setTimeout(() => console.log('timeout'));
}, 120);
