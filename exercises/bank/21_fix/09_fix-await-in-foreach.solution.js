async function uploadAll(files, upload) {
  let bytes = 0;
  // In for…of, await pauses uploadAll itself.
  for (const file of files) {
    bytes += await upload(file);
  }
  return bytes;
}
