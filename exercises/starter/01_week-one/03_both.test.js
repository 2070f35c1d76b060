const { test } = require('node:test');
const assert = require('node:assert');
const { choose, after, failAfter, expectValue, expectError } = require('loopquiz');
const { both } = require('./both.js');

// A test runs afresh for each option of choose. Its name is the rule that a learner is shown.
test('The left value comes first', { zh: '左边的值在前' }, async () => {
  const ms = choose(100, 300);
  assert.strictEqual(await both(() => after(ms, 'a'), () => after(200, 'b')), 'a-b');
});

test('The two run at the same time', { zh: '两者同时进行' }, () => {
  expectValue(both(() => after(100, 'c'), () => after(200, 'd')), 'c-d', 200);
});

// Students learn only whether a hidden test passes.
test('It rejects if either does', { zh: '任何一个被拒绝，它就被拒绝', hidden: true }, () => {
  const error = new Error('failed');
  expectError(both(() => after(choose(100, 300), 'a'), () => failAfter(200, error)), error);
});
