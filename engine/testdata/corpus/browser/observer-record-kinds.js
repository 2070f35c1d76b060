// hosts: browser
const list = document.createElement('ul');
new MutationObserver(records => {
  for (const r of records) console.log(r.type, r.target.nodeName, r.addedNodes.length, r.removedNodes.length, r.attributeName, r.oldValue);
  console.log('--');
}).observe(list, { childList: true, subtree: true, attributeOldValue: true, characterDataOldValue: true });
(async () => {
  list.innerHTML = '<li>a</li><li>b</li>';
  list.append(list.firstChild);
  await 0;
  const item = list.firstChild;
  item.remove();
  item.firstChild.data = 'seen after leaving';
  await 0;
  item.id = 'unseen';
  list.style.color = 'red';
  list.style.color = 'red';
  list.style.width = 5;
  list.classList.add('x');
  list.className = 'x';
  list.removeAttribute('title');
  list.textContent = '';
  list.textContent = '';
})();
