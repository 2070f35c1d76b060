// The functions of util that wrap other functions.
(function (bindings) {
  'use strict';
  const { codedError, needFunction, tick, traits } = bindings;
  const custom = traits.SharesPromisifySymbol ? Symbol.for('nodejs.util.promisify.custom') : Symbol('util.promisify.custom');

  function imitate(original, wrapper) {
    Object.setPrototypeOf(wrapper, Object.getPrototypeOf(original));
    for (const key of Reflect.ownKeys(original)) {
      if (key === 'prototype' || key === 'arguments' || key === 'caller') continue;
      Object.defineProperty(wrapper, key, Object.getOwnPropertyDescriptor(original, key));
    }
    return wrapper;
  }

  function promisify(original) {
    needFunction('original', original);
    const promising = original[custom] || imitate(original, function (...args) {
      return new Promise((resolve, reject) => {
        original.call(this, ...args, (error, value) => { error ? reject(error) : resolve(value); });
      });
    });
    return Object.defineProperty(promising, custom, { value: promising, configurable: true });
  }
  promisify.custom = custom;

  // A callback takes a falsy error for success, so such a reason is wrapped.
  function truthy(reason) {
    return reason || Object.assign(codedError('Error', 'ERR_FALSY_VALUE_REJECTION', 'Promise was rejected with falsy value'), { reason });
  }

  function callbackify(original) {
    needFunction('original', original);
    const calling = imitate(original, function (...args) {
      const callback = args.pop();
      needFunction('last argument', callback);
      original.apply(this, args).then(
        (value) => tick('', () => callback.call(this, null, value)),
        (reason) => tick('', () => callback.call(this, truthy(reason))));
    });
    if (!traits.NamesCallbackified) return calling;
    return Object.defineProperties(calling, { name: { value: `${original.name}Callbackified` }, length: { value: original.length + 1 } });
  }

  function inherits(child, parent) {
    Object.defineProperty(child, 'super_', { value: parent, writable: true, configurable: true, enumerable: traits.ListsSuper });
    Object.setPrototypeOf(child.prototype, parent.prototype);
  }

  return { promisify, callbackify, inherits };
})
