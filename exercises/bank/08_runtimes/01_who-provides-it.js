const has = (name) => (name in globalThis ? 'yes' : 'no');

console.log('Promise', has('Promise'));
console.log('setTimeout', has('setTimeout'));
console.log('setImmediate', has('setImmediate'));
console.log('document', has('document'));
