async function f() { await Promise.reject(new TypeError('bad')); }
f().catch(e => console.log('caught', e.toString())).then(() => { null.x; }).catch(e => console.log(e.message)).then(() => { const o = {}; o.go(); }).catch(e => console.log(e.message));
try { setTimeout('x', 0); } catch (e) { console.log(e.name); }
