setTimeout(() => console.log('owl'), 0);
console.log('fox');
