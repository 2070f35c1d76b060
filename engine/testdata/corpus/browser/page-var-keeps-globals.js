var MutationObserver = window.MutationObserver || window.WebKitMutationObserver;
var performance = window.performance || {};
var { console, self } = window;
var open = 'mine', URL = '/data.json';
function close() { return 'also mine'; }
console.log(typeof MutationObserver, typeof performance.now, self === window, open, URL, close());
console.log(window.hasOwnProperty('set' + 'Interval'), Object.hasOwn(window, 'Message' + 'Channel'), window.hasOwnProperty('nope'));
(0, eval)('var sta' + 'tus = 404');
console.log(typeof window['sta' + 'tus']);
