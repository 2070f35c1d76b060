function loadSettings(read, defaults) {
  return read().then(
    (text) => ({ ...defaults, ...JSON.parse(text) }),
    () => defaults,
  );
}
