// hosts: browser
console.log('never');
const top = 1;
