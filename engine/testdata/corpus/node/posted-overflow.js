function f() { f(); } try { f(); } catch (e) { console.log(e.name, e.message); }
let n = 0; (function g() { if (++n < 1000) setImmediate(g); else console.log(n); })();
