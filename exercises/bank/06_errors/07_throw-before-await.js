async function check(age) {
  console.log('id');
  if (age < 18) throw new Error('young');
  await null;
}

try {
  check(12).catch((error) => console.log(error.message));
  console.log('door');
} catch (error) {
  console.log('guard');
}
