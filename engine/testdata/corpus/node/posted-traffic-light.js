const light = (color, ms) => new Promise(r => { console.log('%s on for %dms', color, ms); setTimeout(r, ms); });
let rounds = 0;
const step = () => Promise.resolve().then(() => light('red', 30)).then(() => light('green', 20)).then(() => { if (++rounds < 2) return step(); }).finally(() => console.log('round over', rounds));
step();
