async function processAll(items, work, isCancelled) {
  let done = 0;
  for (const item of items) {
    if (isCancelled()) break;
    work(item);
    done += 1;
    // Only a task lets other tasks have a turn.
    await new Promise((resolve) => setTimeout(resolve));
  }
  return done;
}
