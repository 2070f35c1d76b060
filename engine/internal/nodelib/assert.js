// assert. The messages that Node writes for a failure are diffs that change with every version, so reading one is refused.
// A task's scenarios have a copy of their own, whose failures go to `failed`, which does not return.
(function (bindings, failed) {
  'use strict';
  const { isDeepEqual, needFunction, refuse } = bindings;
  const { AssertsSameValues, AssertsNaNLoosely } = bindings.traits;
  const nothingThrown = Symbol('nothing thrown');
  const refused = (name) => ({ get: () => refuse(name), configurable: true });

  class AssertionError extends Error {
    constructor({ message, actual, expected, operator }, keepsMessage = true) {
      super();
      const name = AssertsNaNLoosely ? 'AssertionError' : 'AssertionError [ERR_ASSERTION]';
      Object.assign(this, { generatedMessage: !message, name, code: 'ERR_ASSERTION', actual, expected, operator });
      Object.defineProperties(this, {
        stack: refused('AssertionError.stack'),
        message: message && keepsMessage ? { value: String(message) } : refused('AssertionError.message'),
      });
    }

    toString() { return `AssertionError [ERR_ASSERTION]: ${this.message}`; }
  }

  function check(holds, failure, keepsMessage) {
    if (holds) return;
    failed?.(failure);
    throw failure.message instanceof Error && AssertsSameValues ? failure.message : new AssertionError(failure, keepsMessage);
  }

  // Since Node 22 a diff follows the program's own message where a strict comparison fails.
  function comparing(operator, test) {
    const keepsMessage = !AssertsNaNLoosely || operator !== 'strictEqual' && operator !== 'deepStrictEqual';
    return (actual, expected, message) => check(test(actual, expected), { message, actual, expected, operator }, keepsMessage);
  }

  const loose = (a, b) => a == b || AssertsNaNLoosely && Object.is(a, b);
  const strict = AssertsSameValues ? Object.is : (a, b) => a === b;

  function matches(thrown, expected) {
    if (expected === undefined) return true;
    if (expected instanceof RegExp) return expected.test(String(thrown));
    if (typeof expected === 'function') {
      if (expected.prototype && thrown instanceof expected) return true;
      return expected !== Error && !Error.isPrototypeOf(expected) && expected.call({}, thrown) === true;
    }
    if (!AssertsSameValues) refuse('assert.throws(fn, Object)');
    const keys = Object.keys(expected).concat(expected instanceof Error ? ['name', 'message'] : []);
    return Object(thrown) === thrown && keys.every((key) =>
      expected[key] instanceof RegExp ? expected[key].test(thrown[key]) : isDeepEqual(thrown[key], expected[key], true));
  }

  function expectError(operator, thrown, expected) {
    check(thrown !== nothingThrown, { operator });
    // Whether this throws the error itself or an AssertionError depends on the version and the kind of expectation.
    if (typeof expected === 'string' || matches(thrown, expected)) return;
    failed?.({ operator, actual: thrown, expected });
    refuse(`assert.${operator}(${thrown})`);
  }

  function expectNoError(operator, thrown, expected) {
    if (thrown === nothingThrown) return;
    if (typeof expected === 'string' || matches(thrown, expected) && (expected || AssertsSameValues)) check(false, { operator, actual: thrown });
    throw thrown;
  }

  function thrownBy(block) {
    needFunction('fn', block);
    try {
      block();
      return nothingThrown;
    } catch (thrown) {
      return thrown;
    }
  }

  async function rejectionOf(source) {
    const promise = typeof source === 'function' ? source() : source;
    if (typeof promise?.then !== 'function') failed?.({ operator: 'promise', actual: promise });
    if (!failed && !(promise instanceof Promise)) refuse(`assert.rejects(${typeof promise})`);
    try {
      await promise;
      return nothingThrown;
    } catch (reason) {
      return reason;
    }
  }

  function ok(actual, message) { check(actual, { message, actual, expected: true, operator: failed ? 'ok' : '==' }); }

  Object.assign(ok, {
    ok,
    AssertionError,
    equal: comparing('==', loose),
    notEqual: comparing('!=', (a, b) => !loose(a, b)),
    strictEqual: comparing(AssertsSameValues ? 'strictEqual' : '===', strict),
    notStrictEqual: comparing(AssertsSameValues ? 'notStrictEqual' : '!==', (a, b) => !strict(a, b)),
    deepEqual: comparing('deepEqual', (a, b) => isDeepEqual(a, b, false)),
    notDeepEqual: comparing('notDeepEqual', (a, b) => !isDeepEqual(a, b, false)),
    deepStrictEqual: comparing('deepStrictEqual', (a, b) => isDeepEqual(a, b, true)),
    notDeepStrictEqual: comparing('notDeepStrictEqual', (a, b) => !isDeepEqual(a, b, true)),
    throws(block, expected) { expectError('throws', thrownBy(block), expected); },
    doesNotThrow(block, expected) { expectNoError('doesNotThrow', thrownBy(block), expected); },
    fail(message, ...more) { check(false, { message, operator: 'fail' }, more.length === 0); },
    ifError(actual) {
      if (!AssertsSameValues && actual) throw actual;
      check(!AssertsSameValues || actual === undefined || actual === null, { actual, expected: null, operator: 'ifError' });
    },
  });
  if (!AssertsSameValues) return ok;

  ok.rejects = async (source, expected) => expectError('rejects', await rejectionOf(source), expected);
  ok.doesNotReject = async (source, expected) => expectNoError('doesNotReject', await rejectionOf(source), expected);
  if (AssertsNaNLoosely) {
    ok.match = comparing('match', (text, pattern) => typeof text === 'string' && pattern.test(text));
    ok.doesNotMatch = comparing('doesNotMatch', (text, pattern) => typeof text === 'string' && !pattern.test(text));
  }
  ok.strict = Object.assign((actual, message) => ok(actual, message), ok, {
    equal: ok.strictEqual, notEqual: ok.notStrictEqual, deepEqual: ok.deepStrictEqual, notDeepEqual: ok.notDeepStrictEqual,
  });
  ok.strict.strict = ok.strict;
  return ok;
})
