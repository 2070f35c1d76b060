const range = (n, f) => Array.from({ length: n }, (_, i) => f(i));
console.log(range(7, (i) => i), range(120, (i) => i * i));
console.log(range(26, (i) => '任务'.repeat(i % 3) + i));
console.log({ title: 'a fairly long title for one line', steps: [{ id: 1, done: true }, { id: 2, next: { id: 3 } }], 'a-b': 1 });
console.log({ text: 'a line that is repeated\n'.repeat(4) }, ['it\'s', 'say "it\'s"', '\t\x01']);
const ring = { name: 'ring', items: [] }; ring.items.push(ring, new Map([[ring, new Set([ring.items])]]));
console.log(ring);
console.log([1, , , 4, , ], Object.assign([1], { extra: true }), new Uint8Array(3), new ArrayBuffer(2));
console.log({ get a() { return 1; }, set b(v) {}, [Symbol('k')]: 1 }, Object.create(null), new WeakMap());
class Base {} class Derived extends Base {} class Queue extends Array {}
console.log(Derived, new Derived(), Queue.from([1]), Object.assign(function f() {}, { n: 1 }), (function* () {})());
console.log(new Date(0), /a/g, new Number(1), new String('s'), (function () { return arguments; })(1));
