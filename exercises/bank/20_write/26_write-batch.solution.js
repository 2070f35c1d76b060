function batchLoads(loadMany) {
  let batch = null;

  function openBatch() {
    const keys = [];
    const values = Promise.resolve().then(() => {
      // The batch closes when it is sent, not when it is answered.
      batch = null;
      return loadMany(keys);
    });
    return { keys, values };
  }

  return async function load(key) {
    const { keys, values } = (batch ??= openBatch());
    if (!keys.includes(key)) keys.push(key);
    const index = keys.indexOf(key);
    return (await values)[index];
  };
}
