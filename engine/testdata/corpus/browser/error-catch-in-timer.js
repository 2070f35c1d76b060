// hosts: browser
onunhandledrejection = e => { e.preventDefault(); console.log('unhandled', e.reason, e.promise === lost); };
const saved = Promise.reject('saved');
const lost = (async () => { throw 'lost'; })();
setTimeout(() => { saved.catch(r => console.log('caught', r)); setTimeout(() => console.log('next timer')); });
addEventListener('error', e => console.log('error', e.error));
reportError('reported');
console.log('end');
