function* plain() {
  yield Promise.resolve('silk');
}
async function* fancy() {
  yield Promise.resolve('lace');
}

fancy().next().then((step) => console.log(typeof step.value));
console.log(typeof plain().next().value);
