setTimeout(() => console.log('snow'), 0);

Promise.resolve().then(() => console.log('fog'));

console.log('wind');
