[3, 1, 2].reduce((p, n) => p.then(() => new Promise(r => setTimeout(() => r(console.log(n)), n * 10))), Promise.resolve());
console.log([1, 2].map(async x => x * 2));
