let door = 'shut';

setImmediate(async () => {
  await null;
  door = 'open';
});

setImmediate(() => console.log(door));
process.on('exit', () => console.log(door));
