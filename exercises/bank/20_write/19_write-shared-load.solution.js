function shareLoads(load) {
  // A Map has no inherited keys, such as constructor.
  const loads = new Map();
  return function get(key) {
    if (!loads.has(key)) {
      // Keep the promise, not its value, so that calls can share a load that is pending.
      const promise = new Promise((resolve) => resolve(load(key)));
      loads.set(key, promise);
      promise.catch(() => loads.delete(key));
    }
    return loads.get(key);
  };
}
