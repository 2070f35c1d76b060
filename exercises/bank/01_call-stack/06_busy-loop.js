setTimeout(() => console.log('bell'), 10);

console.log('read');
const until = Date.now() + 100;
while (Date.now() < until) {
  // Keep the thread busy.
}
console.log('write');
