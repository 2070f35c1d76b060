// hosts: browser
const callbacks = [];
let pending = false;
function flush() { pending = false; callbacks.splice(0).forEach(cb => cb()); }
const isNative = f => typeof f === 'function' && /native code/.test(f.toString());
let counter = 1;
const textNode = document.createTextNode(String(counter));
new MutationObserver(flush).observe(textNode, { characterData: true });
const micro = () => { textNode.data = String(counter = (counter + 1) % 2); };
let macro;
if (typeof setImmediate !== 'undefined') macro = () => setImmediate(flush);
else if (typeof MessageChannel !== 'undefined' && isNative(MessageChannel)) {
  const channel = new MessageChannel();
  channel.port1.onmessage = flush;
  macro = () => channel.port2.postMessage(1);
}
function nextTick(cb, useMacro) {
  callbacks.push(cb);
  if (!pending) { pending = true; useMacro ? macro() : micro(); }
}
console.log(isNative(Promise), isNative(MutationObserver), typeof process);
setTimeout(() => console.log('timeout'));
nextTick(() => { console.log('tick 1'); nextTick(() => console.log('tick 3'), true); });
Promise.resolve().then(() => console.log('promise'));
nextTick(() => console.log('tick 2'));
