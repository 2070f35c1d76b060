function sleep(ms, value) {
  // setTimeout passes its further arguments on to the callback.
  return new Promise((resolve) => setTimeout(resolve, ms, value));
}
