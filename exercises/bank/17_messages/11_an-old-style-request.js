const request = new XMLHttpRequest();

request.onreadystatechange = () => {
  if (request.readyState === 1) console.log('dial');
  if (request.readyState === 4) {
    queueMicrotask(() => console.log('note'));
  }
};
request.onload = () => console.log('talk');

request.open('GET', '/data.json');
console.log('hold');
request.send();
console.log('hum');
