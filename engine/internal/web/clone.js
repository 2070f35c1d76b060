// The structured clone algorithm. special(object) copies or rejects what only the host knows about.
(function (root, special, fail) {
  'use strict';
  const copies = new Map();
  const errorClasses = { EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError };

  function clone(value) {
    if (typeof value === 'function' || typeof value === 'symbol') fail(String(value));
    if (typeof value !== 'object' || value === null) return value;
    if (copies.has(value)) return copies.get(value);
    const whole = special(value) ?? cloneLeaf(value);
    if (whole) {
      copies.set(value, whole);
      return whole;
    }
    const copy = emptyLike(value);
    copies.set(value, copy);
    if (value instanceof Map) for (const [key, item] of [...value]) copy.set(clone(key), clone(item));
    else if (value instanceof Set) for (const item of [...value]) copy.add(clone(item));
    else if (value instanceof Error) for (const key of ['stack', 'cause']) copyProperty(value, copy, key, false);
    else for (const key of Object.keys(value)) copyProperty(value, copy, key, true);
    return copy;
  }

  function cloneLeaf(value) {
    if (value instanceof Date) return new Date(value.getTime());
    if (value instanceof RegExp) return new RegExp(value.source, value.flags);
    if ([Boolean, Number, String, BigInt].some((box) => value instanceof box)) return Object(value.valueOf());
    if (value instanceof ArrayBuffer) return value.slice(0);
    if (ArrayBuffer.isView(value)) {
      return new globalThis[value[Symbol.toStringTag]](clone(value.buffer), value.byteOffset, value.length ?? value.byteLength);
    }
    if (value instanceof WeakMap || value instanceof WeakSet) fail(`#<${value[Symbol.toStringTag]}>`);
    if (/Generator|Iterator/.test(value[Symbol.toStringTag])) fail(String(value));
  }

  function emptyLike(value) {
    if (value instanceof Map) return new Map();
    if (value instanceof Set) return new Set();
    if (value instanceof Error) return new (errorClasses[value.name] ?? Error)(value.message || undefined);
    return Array.isArray(value) ? new Array(value.length) : {};
  }

  function copyProperty(from, to, key, enumerable) {
    if (key in from) Object.defineProperty(to, key, { value: clone(from[key]), writable: true, configurable: true, enumerable });
  }

  return clone(root);
})
