// hosts: browser
let units = ['App', 'Header', 'List', 'Item'];
function workLoop(deadline) {
  if (deadline.timeRemaining() >= 0) console.log('perform', units.shift());
  Promise.resolve().then(() => console.log('microtask'));
  if (units.length) requestIdleCallback(workLoop);
  else setTimeout(() => console.log('commit'));
}
requestIdleCallback(workLoop, { timeout: 300 });
setTimeout(() => console.log('timeout'));
