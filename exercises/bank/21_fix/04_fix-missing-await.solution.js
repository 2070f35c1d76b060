async function removeFile(name, mayRemove, remove) {
  // A promise is truthy, whatever it is fulfilled with.
  if (!(await mayRemove(name))) return 'refused';
  await remove(name);
  return 'removed';
}
