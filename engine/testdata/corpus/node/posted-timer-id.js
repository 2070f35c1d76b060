const t = setTimeout(() => console.log('no'), 10); console.log(typeof t, t.hasRef()); clearTimeout(t); clearTimeout(undefined); clearInterval(null);
var i = setInterval(function () { console.log('once'); clearInterval(this); }, 5);
