// hosts: browser
const root = document.createElement('div');
root.innerHTML = '<p class="a  b a">one<br/>two &amp; &lt;3</p><!--note--><input value="v" disabled>';
const watcher = new MutationObserver(() => {});
watcher.observe(root, { childList: true, subtree: true, attributes: true });
const show = () => console.log(watcher.takeRecords().map(r => r.type[0] + r.addedNodes.length + r.removedNodes.length).join(), root.innerHTML);
const p = root.querySelector('p.b');
p.classList.replace('a', 'c'); show();
p.insertAdjacentHTML('afterend', '<i>x</i><b></b>'); show();
p.before('text', root.lastChild); show();
root.insertBefore(p.cloneNode(true), null); show();
p.outerHTML = '<hr>'; show();
root.lastChild.innerText = 'a\nb'; show();
root.lastChild.dataset.userId = 7; root.lastChild.hidden = true; show();
Object.assign(root.lastChild.style, { width: '10px', opacity: 0.5, backgroundColor: 'red', top: 0 }); show();
root.replaceChildren(); show();
try { root.appendChild(root); } catch (e) { console.log(e.name); }
try { root.removeChild(p); } catch (e) { console.log(e.name); }
console.log(String(root), root instanceof HTMLElement, Array.isArray(root.childNodes), [...p.childNodes].map(n => n.nodeType).join());
