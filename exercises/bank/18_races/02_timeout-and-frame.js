requestAnimationFrame(() => console.log('kite'));
setTimeout(() => console.log('ball'), 0);

Promise.resolve().then(() => console.log('rope'));
