// Built-ins that goja lacks, step by step as V8 has them, so that they take as many microtask rounds.
(() => {
  'use strict';
  const { defineProperty, construct, apply } = Reflect;
  const { asyncIterator, iterator, toStringTag } = Symbol;

  const isConstructor = (value) => {
    try {
      return !!new (new Proxy(value, { construct: () => ({}) }))();
    } catch {
      return false;
    }
  };

  const methodOf = (value, key) => {
    const method = value[key] ?? undefined;
    if (method !== undefined && typeof method !== 'function') throw new TypeError('object is not iterable');
    return method;
  };

  const put = (array, index, value) => {
    if (!defineProperty(array, index, { __proto__: null, value, writable: true, enumerable: true, configurable: true })) {
      throw new TypeError(`Cannot redefine property: ${index}`);
    }
  };

  async function collect(Class, items, map, thisArg) {
    if (map !== undefined && typeof map !== 'function') throw new TypeError('Value is not callable');
    const asyncMethod = methodOf(items, asyncIterator);
    const method = asyncMethod ?? methodOf(items, iterator);
    let array;
    let index = 0;
    if (method) {
      array = isConstructor(Class) ? new Class() : [];
      const source = apply(method, items, []);
      let waiting = true;
      try {
        for await (const item of { __proto__: null, [asyncMethod ? asyncIterator : iterator]: () => source }) {
          waiting = false;
          put(array, index, map ? await apply(map, thisArg, [item, index]) : item);
          index++;
          waiting = true;
        }
      } catch (error) {
        // Unlike a loop, V8 closes an iterator whose next result was rejected.
        try {
          if (waiting && asyncMethod && source.return) await source.return();
          if (waiting && !asyncMethod && source.return) await source.return().value;
          if (waiting && !asyncMethod) await undefined;
        } catch {}
        throw error;
      }
    } else {
      const length = Math.min(Math.max(Math.trunc(+items.length) || 0, 0), Number.MAX_SAFE_INTEGER);
      array = construct(isConstructor(Class) ? Class : [].constructor, [length]);
      for (; index < length; index++) {
        const item = await items[index];
        put(array, index, map ? await apply(map, thisArg, [item, index]) : item);
      }
    }
    array.length = index;
    return array;
  }

  // Nothing is collected during a run, which a real one allows too.
  class WeakRef {
    #target;

    constructor(target) {
      if (Object(target) !== target && typeof target !== 'symbol') throw new TypeError('Value is not an object');
      this.#target = target;
    }

    deref() {
      return this.#target;
    }
  }
  defineProperty(WeakRef.prototype, toStringTag, { value: 'WeakRef', configurable: true });

  return {
    WeakRef,
    fromAsync(items, map = undefined, thisArg = undefined) {
      return collect(this, items, map, thisArg);
    },
  };
})()
