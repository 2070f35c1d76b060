// A program with no other files is an exercise too.
async function cook() {
  console.log('chop');
  await null;
  console.log('stew');
}

cook().then(() => console.log('wash'));
console.log('radio');
