// hosts: browser
const xhr = new XMLHttpRequest();
for (const type of ['readystatechange', 'loadstart', 'abort', 'load', 'loadend']) {
  xhr.addEventListener(type, () => { console.log(type, xhr.readyState, xhr.status); queueMicrotask(() => console.log('microtask')); });
}
xhr.open('GET', '/data.json');
xhr.send();
xhr.abort();
console.log('after', xhr.readyState);
