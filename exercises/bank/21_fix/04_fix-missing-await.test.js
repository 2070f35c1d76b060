const { test } = require('node:test');
const { choose, after, failAfter, spy, expectCalls, expectValue, expectError } = require('loopquiz');
const { removeFile } = require('./fix-missing-await.js');

const error = new Error('offline');

test('A file that may not be removed is left alone', { zh: '不允许删除的文件保持不动' }, () => {
  const remove = spy('remove', () => after(100));
  expectValue(removeFile('notes', spy('mayRemove', () => after(100, false)), remove), 'refused');
  expectCalls(remove);
});

test("It says 'removed' only when the file is gone", { zh: "文件真正删除之后才得到 'removed'" }, () => {
  const [name, ms] = choose(['notes', 50], ['photo', 300]);
  const remove = spy('remove', () => after(ms));
  expectValue(removeFile(name, (asked) => after(100, asked === name), remove), 'removed', 100 + ms);
  expectCalls(remove, [100, name]);
});

test('It rejects if either step does', { zh: '任何一步被拒绝，它就被拒绝' }, () => {
  const [works, fails] = [() => after(100, true), () => failAfter(100, error)];
  expectError(removeFile('notes', ...choose([fails, works], [works, fails])), error);
});
