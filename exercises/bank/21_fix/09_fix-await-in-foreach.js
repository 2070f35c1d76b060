async function uploadAll(files, upload) {
  let bytes = 0;
  files.forEach(async (file) => {
    bytes += await upload(file);
  });
  return bytes;
}
