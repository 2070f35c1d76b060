function co(gen) { const it = gen(); return new Promise((ok, no) => { (function step(m, a) { let r; try { r = it[m](a); } catch (e) { return no(e); } r.done ? ok(r.value) : Promise.resolve(r.value).then(v => step('next', v), e => step('throw', e)); })('next'); }); }
co(function* () { const a = yield 1; console.log(a); try { yield Promise.reject(new RangeError('r')); } catch (e) { console.log(e.name, e instanceof Error); } return [a, { b: 2 }]; }).then(console.log);
process.nextTick(console.log, 'tick');
