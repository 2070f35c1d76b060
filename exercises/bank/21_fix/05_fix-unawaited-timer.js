async function typeOut(text, ms, write) {
  for (const letter of text) {
    await setTimeout(() => write(letter), ms);
  }
  return text.length;
}
