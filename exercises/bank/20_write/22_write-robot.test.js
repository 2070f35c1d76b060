const { test } = require('node:test');
const { choose, spy, expectCalls } = require('loopquiz');
const { robot } = require('./write-robot.js');

test('It says things in the order of the chain', { zh: '按链式调用的顺序说话' }, () => {
  const say = spy('say');
  robot(say).say('a').say('b').say('a');
  expectCalls(say, [0, 'a'], [0, 'b'], [0, 'a']);
});

test('wait delays all that follows it', { zh: 'wait 推迟它后面的所有动作' }, () => {
  const [say, ms] = [spy('say'), choose(100, 300)];
  robot(say).say('a').wait(ms).say('b').wait(200).wait(50).say('c');
  expectCalls(say, [0, 'a'], [ms, 'b'], [ms + 250, 'c']);
});

test('waitFirst delays everything, wherever it stands', { zh: 'waitFirst 不论写在哪里，都推迟全部动作' }, () => {
  const say = spy('say');
  robot(say).say('a').wait(100).waitFirst(200).say('b');
  expectCalls(say, [200, 'a'], [300, 'b']);
});

test('Several waitFirst calls add up', { zh: '多个 waitFirst 的时间相加' }, () => {
  const say = spy('say');
  robot(say).waitFirst(100).say('a').waitFirst(150);
  expectCalls(say, [250, 'a']);
});

test('Robots are independent, and block nothing', { zh: '各个机器人互不影响，也不阻塞其他代码' }, () => {
  const say = spy('say');
  robot(say).wait(200).say('slow');
  robot(say).wait(100).say('quick');
  expectCalls(say, [100, 'quick'], [200, 'slow']);
});
