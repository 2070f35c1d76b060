Promise.allSettled([1, Promise.reject('no'), new Promise(r => setTimeout(r, 5, { a: [1, 2] }))]).then(r => console.log(r));
Promise.any([Promise.reject(1), Promise.reject(2)]).catch(e => console.log(e.constructor.name, e.errors, e.message));
