const jobs = new Set(); let flushing = false;
const state = new Proxy({ n: 0 }, { set(t, k, v) { t[k] = v; jobs.add(render); if (!flushing) { flushing = true; Promise.resolve().then(() => { jobs.forEach(j => j()); flushing = false; }); } return true; } });
function render() { console.log('render', state); }
state.n++; state.n++; console.log('sync', state.n);
