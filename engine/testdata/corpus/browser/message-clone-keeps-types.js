// hosts: browser
const { port1, port2 } = new MessageChannel();
const deepClone = value => new Promise(resolve => { port2.onmessage = e => resolve(e.data); port1.postMessage(value); });
class Point { x = 1; }
const source = { when: new Date(0), tags: new Set(['a']), map: new Map([[1, [2]]]), point: new Point(), error: new RangeError('r') };
source.self = source;
deepClone(source).then(copy => {
  console.log(copy === source, copy.self === copy, copy.when.getTime(), copy.tags.has('a'), copy.map.get(1)[0]);
  console.log(copy.point instanceof Point, copy.point.x, copy.error.name, copy.error.message);
});
source.tags.clear();
console.log(structuredClone([1, , 3]).length);
