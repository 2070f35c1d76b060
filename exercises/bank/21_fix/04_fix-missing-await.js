async function removeFile(name, mayRemove, remove) {
  if (!mayRemove(name)) return 'refused';
  remove(name);
  return 'removed';
}
