function batchUpdates(render) {
  let pending = null;

  function flush() {
    // The batch is closed before render runs, so an update from render starts a new one.
    const changes = pending;
    pending = null;
    render(changes);
  }

  return function update(change) {
    if (pending === null) {
      pending = [];
      queueMicrotask(flush);
    }
    pending.push(change);
  };
}
