function debounce(fn, wait) {
  let timer;
  // A function, not an arrow, so that each call has its own this.
  return function (...args) {
    clearTimeout(timer);
    timer = setTimeout(() => fn.apply(this, args), wait);
  };
}
