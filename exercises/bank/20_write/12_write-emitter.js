class Emitter {
  on(event, listener) {}

  once(event, listener) {}

  off(event, listener) {}

  emit(event, ...args) {}
}
