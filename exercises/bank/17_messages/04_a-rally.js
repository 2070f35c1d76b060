const { port1: left, port2: right } = new MessageChannel();

right.onmessage = ({ data }) => {
  if (data === 'lob') left.postMessage('smash');
  Promise.resolve().then(() => console.log('step'));
  console.log(data);
};

left.postMessage('lob');
left.postMessage('drop');
