setTimeout(() => console.log('egg'), 100);

const end = Date.now() + 200;
while (Date.now() < end) {}

setTimeout(() => console.log('toast'), 50);
console.log('table');
