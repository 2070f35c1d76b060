setTimeout(() => console.log('pen'), 1);
setTimeout(() => console.log('ink'), 0);
setTimeout(() => console.log('nib'), 1);

console.log('desk');
