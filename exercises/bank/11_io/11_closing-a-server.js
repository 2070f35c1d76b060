const server = require('net').createServer();

server.listen(0, '127.0.0.1', () => {
  setImmediate(() => console.log('sweep'));
  Promise.resolve().then(() => console.log('count'));
  server.close(() => console.log('shut'));
  console.log('open');
});
