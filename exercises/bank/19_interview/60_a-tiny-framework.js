const view = document.createElement('p');
let count = 0;
let scheduled = false;

new MutationObserver(() => console.log('observed', view.textContent))
  .observe(view, { childList: true });

function set(value) {
  count = value;
  if (scheduled) return;
  scheduled = true;
  Promise.resolve().then(() => {
    scheduled = false;
    view.textContent = count;
    console.log('render', count);
  });
}

Promise.resolve().then(() => console.log('early', count));
set(1);
set(2);
Promise.resolve().then(() => console.log('next', view.textContent));
setTimeout(() => set(3), 0);
console.log('script', view.childNodes.length);
