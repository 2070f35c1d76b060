const assert = require('assert');
function attempt(check) {
  try { check(); console.log('passed'); } catch (e) { console.log(e.name, e.code, e instanceof assert.AssertionError, e.actual, e.expected, e.operator); }
}
attempt(() => assert(0));
attempt(() => assert.equal(1, '1'));
attempt(() => assert.strictEqual(1, '1'));
attempt(() => assert.strictEqual(NaN, NaN));
attempt(() => assert.notStrictEqual(1, 1));
attempt(() => assert.deepEqual({ a: [1] }, { a: ['1'] }));
attempt(() => assert.deepStrictEqual({ a: [1] }, { a: ['1'] }));
attempt(() => assert.deepStrictEqual(new Map([[1, new Date(0)]]), new Map([[1, new Date(0)]])));
attempt(() => assert.throws(() => { throw new TypeError('x'); }, TypeError));
attempt(() => assert.ifError(null));
try { assert.ok(false, 'my words'); } catch (e) { console.log(e.message, String(e)); }
if (assert.rejects) {
  assert.rejects(Promise.reject(new Error('x')), /x/).then(() => console.log('rejected as expected'));
  assert.rejects(async () => {}).catch((e) => console.log(e.code));
  [1, 2, 3, 4, 5, 6, 7].reduce((p, n) => p.then(() => console.log('round', n)), Promise.resolve());
}
