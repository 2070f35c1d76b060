// hosts: browser
(function () {
  const queue = [];
  window.setZeroTimeout = fn => { queue.push(fn); window.postMessage('zero', '*'); };
  window.addEventListener('message', e => {
    if (e.source === window && e.origin === location.origin && e.data === 'zero') { e.stopPropagation(); queue.shift()(); }
  }, true);
})();
setTimeout(() => {
  setZeroTimeout(() => { console.log('zero 1'); setZeroTimeout(() => console.log('zero 2')); });
  setTimeout(() => console.log('timeout'));
  try { postMessage(() => {}, '*'); } catch (e) { console.log(e.name); }
}, 100);
