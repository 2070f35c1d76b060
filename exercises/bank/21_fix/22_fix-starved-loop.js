async function processAll(items, work, isCancelled) {
  let done = 0;
  for (const item of items) {
    if (isCancelled()) break;
    work(item);
    done += 1;
    // Let the Cancel button have a turn.
    await Promise.resolve();
  }
  return done;
}
