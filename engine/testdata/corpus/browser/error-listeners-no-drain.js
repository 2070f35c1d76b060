// hosts: browser
for (const name of ['A', 'B']) {
  addEventListener('error', () => { console.log('error', name); queueMicrotask(() => console.log('microtask', name)); });
}
addEventListener('error', () => { throw new Error('in the handler'); });
new MutationObserver(() => { throw new Error('observer'); }).observe(document.body, { attributes: true });
new MutationObserver(() => console.log('second observer')).observe(document.body, { attributes: true });
document.body.id = 'x';
setTimeout("throw new Error('string')", 30);
