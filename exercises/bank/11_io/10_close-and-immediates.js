const net = require('net');

const server = net.createServer((socket) => {
  socket.on('close', () => {
    process.nextTick(() => console.log('dust'));
    console.log('gone');
  });
  setImmediate(() => {
    setImmediate(() => console.log('echo'));
    socket.destroy();
    server.close();
  });
  setImmediate(() => console.log('wave'));
});

server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1').on('error', () => {});
});
