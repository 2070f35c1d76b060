class Scheduler {
  #free;
  #waiting = [];

  constructor(limit) {
    this.#free = limit;
  }

  async add(task) {
    // The place is taken before the task runs, since the task may call add.
    if (this.#free > 0) this.#free -= 1;
    else await new Promise((resolve) => this.#waiting.push(resolve));
    try {
      return await task();
    } finally {
      // The place goes straight to the next in line, so that no newcomer can take it.
      const next = this.#waiting.shift();
      if (next) next();
      else this.#free += 1;
    }
  }
}
