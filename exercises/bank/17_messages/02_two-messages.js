const { port1, port2 } = new MessageChannel();

port2.onmessage = ({ data }) => {
  queueMicrotask(() => console.log('ate', data));
  console.log('got', data);
};

port1.postMessage('pie');
port1.postMessage('jam');
