function greet(name) {
  console.log(name);
  return () => console.log('wave');
}

setTimeout(greet, 0, 'Bo');
setTimeout(greet('Mei'), 50);
console.log('door');
