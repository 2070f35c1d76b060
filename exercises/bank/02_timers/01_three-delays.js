setTimeout(() => console.log('bus'), 100);
setTimeout(() => console.log('tram'), 10);
setTimeout(() => console.log('ferry'), 50);

console.log('walk');
