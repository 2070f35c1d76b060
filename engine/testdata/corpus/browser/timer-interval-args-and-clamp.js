// hosts: browser
let ticks = 0;
const { port1, port2 } = new MessageChannel();
port1.onmessage = e => console.log('message', e.data);
const id = setInterval((word) => {
  console.log(word, ++ticks);
  if (ticks === 9) port2.postMessage(ticks);
  if (ticks === 10) clearTimeout(id);
}, 0, 'tick');
setTimeout(() => console.log('wrapped'), 2 ** 32 + 150);
