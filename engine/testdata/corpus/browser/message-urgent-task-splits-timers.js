// hosts: browser
// race
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => console.log('message');
setTimeout(() => {
  setTimeout(() => {
    console.log('timer 1');
    scheduler.postTask(() => console.log('urgent'), { priority: 'user-blocking' });
  });
  setTimeout(() => console.log('timer 2'));
  port2.postMessage('');
}, 100);
