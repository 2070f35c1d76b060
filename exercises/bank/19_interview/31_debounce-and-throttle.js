function debounce(fn, wait) {
  let timer;
  return (key) => {
    clearTimeout(timer);
    timer = setTimeout(fn, wait, key);
  };
}

function throttle(fn, wait) {
  let open = true;
  return (key) => {
    if (!open) return;
    open = false;
    fn(key);
    setTimeout(() => (open = true), wait);
  };
}

const search = debounce((key) => console.log('search', key), 150);
const track = throttle((key) => console.log('track', key), 150);

[['a', 0], ['b', 100], ['c', 200], ['d', 450]].forEach(([key, at]) => {
  setTimeout(() => {
    search(key);
    track(key);
  }, at);
});
