const timer = setTimeout(() => console.log('bell'), 100);

Promise.resolve(timer).then((value) => console.log(typeof value));

console.log('set');
