function watch(load, show, ms) {
  let timer;
  let stopped = false;

  async function refresh() {
    try {
      const value = await load();
      // Clearing a timer does not stop a load that is under way.
      if (!stopped) show(value);
    } catch {
      // The next load may do better.
    }
    if (!stopped) timer = setTimeout(refresh, ms);
  }

  refresh();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
