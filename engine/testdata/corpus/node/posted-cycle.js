const p = Promise.resolve().then(() => p);
p.catch(e => console.log(e.name + ': ' + e.message));
Promise.resolve(1).then(2).then(Promise.resolve(3)).then(console.log);
