const { test } = require('node:test');
const { choose, later, spy, expectCalls } = require('loopquiz');
const { remind } = require('./fix-called-too-soon.js');

test('The reminder is shown after ms', { zh: 'ms 毫秒后显示提醒' }, () => {
  const [show, [text, ms]] = [spy('show'), choose(['tea', 100], ['bus', 700])];
  remind(text, ms, show);
  expectCalls(show, [ms, `Reminder: ${text}`]);
});

test('The function that it returns cancels that reminder', { zh: '返回的函数只取消这一条提醒' }, () => {
  const show = spy('show');
  const cancel = remind('tea', 100, show);
  remind('bus', 200, show);
  later(choose(50, 0), () => cancel());
  expectCalls(show, [200, 'Reminder: bus']);
});
