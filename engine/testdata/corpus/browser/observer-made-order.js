const text = document.createTextNode('');
const a = new MutationObserver(() => console.log('a')), b = new MutationObserver(() => console.log('b'));
b.observe(text, { characterData: true }); a.observe(text, { characterData: true });
text.data = 'x';
