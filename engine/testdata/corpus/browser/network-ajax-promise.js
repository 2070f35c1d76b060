// hosts: browser
function ajax(url) {
  return new Promise((resolve, reject) => {
    const xhr = new XMLHttpRequest();
    xhr.open('GET', url, true);
    xhr.responseType = 'json';
    xhr.setRequestHeader('Accept', 'application/json');
    xhr.onreadystatechange = function () {
      if (this.readyState !== XMLHttpRequest.DONE) return;
      this.status === 200 ? resolve(this.response) : reject(new Error(this.status));
    };
    xhr.onloadend = () => console.log('loadend', url);
    xhr.send(null);
  });
}
ajax('/data.json').then(data => { console.log(data.ok); return ajax('/missing'); }).catch(e => console.log('失败', e.message));
console.log('sent');
