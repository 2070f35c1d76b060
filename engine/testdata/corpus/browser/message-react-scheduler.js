// hosts: browser
const channel = new MessageChannel();
const tasks = ['A', 'B', 'C', 'D'];
const busy = ms => { const t = performance.now(); while (performance.now() - t < ms); };
channel.port1.onmessage = function performWorkUntilDeadline() {
  const deadline = performance.now() + 5;
  while (tasks.length && performance.now() < deadline) { busy(8); console.log('work', tasks.shift()); }
  if (tasks.length) channel.port2.postMessage(null);
  setTimeout(() => console.log('timer between slices'));
};
channel.port2.postMessage(null);
Promise.resolve().then(() => console.log('microtask'));
