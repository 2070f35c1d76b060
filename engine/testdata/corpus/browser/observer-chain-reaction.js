// hosts: browser
// race
const a = document.createElement('i'), b = document.createElement('i');
new MutationObserver(() => { console.log('A'); b.title = 'from A'; Promise.resolve().then(() => console.log('promise A')); }).observe(a, { attributes: true });
new MutationObserver(list => { console.log('B', list.length); if (a.id !== 'again') a.id = 'again'; }).observe(b, { attributeFilter: ['title'] });
b.title = 'first';
b.lang = 'ignored';
a.id = 'go';
Promise.resolve().then(() => console.log('plain'));
