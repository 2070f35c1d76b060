console.log('%s|%s|%s|%s|%s', 'a', -0, null, { a: { b: 1 } }, [1, [2]]);
console.log('%s|%s|%s', { toString() { return 'own'; } }, new (class P { toString() { return 'class'; } })(), Symbol('s'));
console.log('%d|%d|%d|%i|%f', '4.5', {}, -0, '42.9px', '1.5e3x');
var cycle = {}; cycle.self = cycle;
console.log('%j|%j|%j', { a: 'b' }, undefined, cycle);
console.log('%o|%O', [1, { a: 2 }], { a: { b: { c: { d: 1 } } } });
console.log('%cstyled', 'color: red', 'rest');
console.log('100%', 1, '%s'); console.log('%% alone'); console.log('%% %s %s', 'one'); console.log('%x', 1);
console.log(1, 'a', -0); console.log('a', -0, function f() {}, 'b');
