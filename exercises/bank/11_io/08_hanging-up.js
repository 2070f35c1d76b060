const net = require('net');

const server = net.createServer((socket) => {
  socket.on('close', () => {
    console.log('click');
    server.close();
  });
  socket.destroy();
  setTimeout(() => console.log('tone'), 0);
  setImmediate(() => console.log('sigh'));
  console.log('hello');
});

server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1').on('error', () => {});
});
