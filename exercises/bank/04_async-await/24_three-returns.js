async function bare() {
  return Promise.resolve('ruby');
}
async function awaited() {
  return await Promise.resolve('jade');
}
async function plain() {
  return 'opal';
}

for (const find of [bare, awaited, plain]) {
  find().then((gem) => console.log(gem));
}
