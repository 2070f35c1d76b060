const { test } = require('node:test');
const { choose, spy, expectCalls, expectValue } = require('loopquiz');
const { typeOut } = require('./fix-unawaited-timer.js');

test('It writes one letter every ms', { zh: '每隔 ms 毫秒写一个字母' }, () => {
  const [write, [text, ms]] = [spy('write'), choose(['hi', 100], ['hello', 40])];
  typeOut(text, ms, write);
  expectCalls(write, ...[...text].map((letter, i) => [ms * (i + 1), letter]));
});

test('It gives the length when the last letter is written', { zh: '写完最后一个字母后得到长度' }, () => {
  const text = choose('abc', '');
  expectValue(typeOut(text, 100, () => {}), text.length, 100 * text.length);
});
