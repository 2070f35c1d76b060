function watch(load, show, ms) {
  const timer = setInterval(async () => show(await load()), ms);
  return () => clearInterval(timer);
}
