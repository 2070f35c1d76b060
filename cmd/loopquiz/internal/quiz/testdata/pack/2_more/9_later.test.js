const { test } = require('node:test');
const assert = require('node:assert');
const { later } = require('./later.js');

test('the callback waits its turn', async () => {
  let calls = 0;
  later(() => calls++);
  assert.strictEqual(calls, 0);
  await new Promise((resolve) => setTimeout(resolve, 100));
  assert.strictEqual(calls, 1);
});
