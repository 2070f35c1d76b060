const { test } = require('node:test');
const { choose, later, after, failAfter, spy, expectCalls, expectOrder, expectValue, expectError } = require('loopquiz');
const { onlyOneAtATime } = require('./fix-double-submit.js');

const error = new Error('failed');
function setUp(failing) {
  const step = (name) => spy(name, (form) => (name === failing && form === 'a' ? failAfter(100, error) : after(100)));
  const send = step('send');
  return { send, submit: onlyOneAtATime(step('validate'), send) };
}

test('A form is validated, and then sent', { zh: '表单先校验，再发送' }, () => {
  const { send, submit } = setUp();
  expectValue(submit('a'), 'sent', 200);
  later(300, () => expectValue(submit('b'), 'sent', 500));
  expectCalls(send, [100, 'a'], [400, 'b']);
});

test("A submit during another gives 'busy', and sends nothing", { zh: "上一次提交还没结束时得到 'busy'，且不发送" }, () => {
  const { send, submit } = setUp();
  expectValue(submit('a'), 'sent');
  later(choose(50, 150, 0), () => expectValue(submit('b'), 'busy'));
  later(170, () => expectValue(submit('c'), 'busy'));
  expectOrder(send, ['a']);
});

test('After a failure, the form can be submitted again', { zh: '失败之后可以再次提交' }, () => {
  const { submit } = setUp(choose('send', 'validate'));
  expectError(submit('a'), error);
  later(300, () => expectValue(submit('b'), 'sent'));
});
