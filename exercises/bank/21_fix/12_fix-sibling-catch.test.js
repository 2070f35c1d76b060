const { test } = require('node:test');
const { choose, after, failAfter, expectValue } = require('loopquiz');
const { loadSettings } = require('./fix-sibling-catch.js');

const defaults = () => ({ theme: 'light', size: choose(12, 16) });

test('Saved settings go on top of the defaults', { zh: '保存的设置覆盖默认值' }, () => {
  const given = defaults();
  expectValue(loadSettings(() => after(100, '{"theme":"dark"}'), given), { theme: 'dark', size: given.size });
});

test('A read that fails gives the defaults', { zh: '读取失败时得到默认值' }, () => {
  const given = defaults();
  expectValue(loadSettings(() => failAfter(100, new Error('no such file')), given), given);
});

test('Text that is not JSON gives the defaults', { zh: '内容不是 JSON 时得到默认值' }, () => {
  const given = defaults();
  expectValue(loadSettings(() => after(100, choose('{"theme":', '')), given), given);
});
