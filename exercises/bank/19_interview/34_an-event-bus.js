class Bus {
  listeners = [];

  on(listener) {
    this.listeners.push(listener);
  }

  emit(value) {
    this.listeners.forEach((listener) => listener(value));
    console.log('emitted', value);
  }
}

const bus = new Bus();
bus.on(async (value) => {
  console.log('audit', value);
  await null;
  console.log('saved', value);
});
bus.on((value) => console.log('paint', value));

setTimeout(() => bus.emit(1), 0);
bus.emit(2);
