setTimeout(() => console.log('oak'), '90');
setTimeout(() => console.log('elm'), 45);
setTimeout(() => console.log('fir'), '200ms');
setTimeout(() => console.log('ash'), -500);
setTimeout(() => console.log('yew'));
