async function series(tasks) {
  const results = [];
  for (const task of tasks) {
    // A rejection or a throw ends the loop, and rejects the function's promise.
    results.push(await task());
  }
  return results;
}
