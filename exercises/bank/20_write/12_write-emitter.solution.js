class Emitter {
  #entries = new Map();

  #list(event) {
    return this.#entries.get(event) ?? [];
  }

  // Each change makes a new array, so an emit that is under way keeps its own.
  #add(event, entry) {
    this.#entries.set(event, [...this.#list(event), entry]);
  }

  #remove(event, matches) {
    this.#entries.set(event, this.#list(event).filter((entry) => !matches(entry)));
  }

  on(event, listener) {
    this.#add(event, { listener });
  }

  once(event, listener) {
    this.#add(event, { listener, once: true });
  }

  off(event, listener) {
    this.#remove(event, (entry) => entry.listener === listener);
  }

  emit(event, ...args) {
    for (const entry of this.#list(event)) {
      if (entry.once) {
        if (entry.used) continue;
        entry.used = true;
        this.#remove(event, (other) => other === entry);
      }
      entry.listener(...args);
    }
  }
}
