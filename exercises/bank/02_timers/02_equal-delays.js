function remind(what, delay) {
  setTimeout(() => console.log(what), delay);
}

remind('milk', 60);
remind('soap', 0);
remind('eggs', 60);
remind('nuts', 0);
