function repeat(fn, ms) {
  let timer = setTimeout(tick, ms);
  function tick() {
    // The next timer is set first, so that fn can clear it by calling stop.
    timer = setTimeout(tick, ms);
    fn();
  }
  return () => clearTimeout(timer);
}
