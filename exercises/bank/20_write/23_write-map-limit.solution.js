async function mapLimit(items, limit, work) {
  const results = [];
  let next = 0;
  let failed = false;

  // Each worker takes the next item whenever it is free.
  async function worker() {
    while (next < items.length && !failed) {
      const index = next++;
      try {
        results[index] = await work(items[index]);
      } catch (error) {
        // Promise.all stops nothing, so the other workers have to be told.
        failed = true;
        throw error;
      }
    }
  }

  await Promise.all(Array.from({ length: Math.min(limit, items.length) }, worker));
  return results;
}
