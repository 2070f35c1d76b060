const net = require('net');
const server = net.createServer(s => s.on('data', d => { console.log('server got', d.toString()); s.end('pong'); }));
server.listen(0, () => { const c = net.createConnection({ port: server.address().port }, () => c.write('ping'));
  c.on('data', d => console.log('client got ' + d)); c.on('end', () => { console.log('client end'); server.close(() => console.log('closed')); }); });
