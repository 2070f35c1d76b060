function latestOnly(load, show) {
  let latest = 0;
  return async function search(query) {
    // A number tells two searches apart even if their queries are equal.
    const mine = ++latest;
    try {
      const value = await load(query);
      if (mine === latest) show(value);
    } catch {
      // A failed load shows nothing.
    }
  };
}
