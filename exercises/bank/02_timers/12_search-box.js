let pending;
function type(text) {
  clearTimeout(pending);
  pending = setTimeout(() => console.log(text), 80);
}

type('m');
setTimeout(type, 40, 'ma');
setTimeout(type, 170, 'map');
setTimeout(type, 210, 'maps');
