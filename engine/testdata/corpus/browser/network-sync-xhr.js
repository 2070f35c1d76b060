// hosts: browser
setTimeout(() => console.log('timeout'));
Promise.resolve().then(() => console.log('promise'));
const xhr = new XMLHttpRequest();
for (const type of ['readystatechange', 'loadstart', 'progress', 'load', 'loadend']) xhr.addEventListener(type, () => console.log(type, xhr.readyState));
xhr.open('GET', 'data.json?t=1', false);
xhr.send();
console.log(xhr.responseText);
