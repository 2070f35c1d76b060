async function typeOut(text, ms, write) {
  for (const letter of text) {
    // await needs a promise, and setTimeout returns none.
    await new Promise((resolve) => setTimeout(resolve, ms));
    write(letter);
  }
  return text.length;
}
