const net = require('net');

const server = net.createServer((socket) => {
  socket.on('finish', () => {
    setImmediate(() => console.log('home'));
    console.log('bye');
  });
  setImmediate(() => {
    socket.end();
    setImmediate(() => console.log('wave'));
    process.nextTick(() => console.log('coat'));
  });
  server.close();
});

server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1');
});
