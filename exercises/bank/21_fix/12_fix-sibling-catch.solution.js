function loadSettings(read, defaults) {
  // A catch further down the chain sees failures of the parsing too.
  return read()
    .then((text) => ({ ...defaults, ...JSON.parse(text) }))
    .catch(() => defaults);
}
