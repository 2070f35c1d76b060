async function answer() {
  return 42;
}

const result = answer();
Promise.resolve(result).then((value) => console.log(typeof value));
console.log(typeof result);
