const util = require('util');
function add(a, b, done) { done(null, a + b + this.base, 'dropped'); }
const adder = { base: 1, add: util.promisify(add) };
adder.add(1, 2).then(console.log);
util.promisify(() => { throw 'thrown'; })().catch(console.log);
function special() {}
special[util.promisify.custom] = () => Promise.resolve('custom');
util.promisify(special)().then(console.log);
const back = util.callbackify(async function load(x) { throw x; });
back(null, (e) => console.log(e.code, e.reason, e.message));
back('why', console.log);
console.log(adder.add.name, adder.add.length, back.name, back.length, util.promisify(adder.add) === adder.add);
for (const bad of [1, 'text', null, {}]) {
  try { util.promisify(bad); } catch (e) { console.log(e.name, e.message); }
}
console.log(util.format('%s=%d', 'n', '4', [1]), util.inspect('s'), util.inspect({ a: { b: { c: { d: 1 } } } }, { depth: null }));
console.log(util.inspect({ b: 1, a: [1] }, { sorted: true }), util.inspect([[[[1]]]], false, 0), { [util.inspect.custom]: () => 'mine' });
if (util.types) {
  const { types } = util;
  console.log(types.isPromise(Promise.resolve()), types.isPromise({ then() {} }), types.isAsyncFunction(async () => {}), types.isMap(new Set()));
  console.log(util.isDeepStrictEqual([1, { a: new Set([1]) }], [1, { a: new Set([1]) }]), util.isDeepStrictEqual([1], ['1']));
}
