// hosts: browser
const sleep = ms => new Promise(r => setTimeout(r, ms));
const { port1, port2 } = new MessageChannel();
(async () => {
  for (let i = 0; i < 8; i++) await sleep(0);
  port1.onmessage = () => { console.log('message'); setTimeout(() => console.log('unclamped again')); };
  setTimeout(() => console.log('clamped'));
  port2.postMessage(0);
})();
