let light = 'red';

setTimeout(() => console.log(light), 0);
setTimeout((seen) => console.log(seen), 0, light);

light = 'green';
