// hosts: browser
onload = () => console.log('load');
fetch = () => 'mocked';
console.log(fetch(), String(window));
try { ({ setTimeout }).setTimeout(() => console.log('never')); } catch (error) { console.log(error.name); }
