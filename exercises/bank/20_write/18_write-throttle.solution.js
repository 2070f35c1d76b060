function throttle(fn, wait) {
  let waiting = false;
  let held = null;

  function run(call) {
    // The wait starts before fn runs, since fn may call the throttled function.
    waiting = true;
    held = null;
    setTimeout(() => {
      waiting = false;
      if (held) run(held);
    }, wait);
    call();
  }

  return function (...args) {
    const call = () => fn.apply(this, args);
    if (waiting) held = call;
    else run(call);
  };
}
