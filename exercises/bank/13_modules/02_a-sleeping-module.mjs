setTimeout(() => console.log('noon'), 120);
setTimeout(() => console.log('milk'), 10);

await new Promise((resolve) => setTimeout(resolve, 50));

setTimeout(() => console.log('mail'), 20);
console.log('wake');
