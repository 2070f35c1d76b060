// hosts: browser
// 红绿灯：用 setTimeout 模拟 setInterval
function mySetInterval(fn, t) {
  let timer = null;
  (function loop() { timer = window.setTimeout(() => { loop(); fn(); }, t); })();
  return () => window.clearTimeout(timer);
}
const lights = ['红', '绿', '黄'];
let n = 0;
const stop = mySetInterval(() => {
  console.log(lights[n++ % 3]);
  if (n === 4) stop();
}, 50);
const id = setInterval(() => { console.log('interval'); clearInterval(id); }, 125);
new Promise(r => { console.log('promise'); r(); }).then(() => console.log('then'));
