const { test } = require('node:test');
const { choose, spy, expectCalls, expectOrder, expectValue, expectError } = require('loopquiz');
const { cycle } = require('./write-traffic-light.js');

const lights = [{ color: 'red', ms: 300 }, { color: 'green', ms: 100 }, { color: 'yellow', ms: 200 }];

test('Each light is shown when the one before has had its time', { zh: '上一盏灯的时间到了，才显示下一盏' }, () => {
  const show = spy('show');
  cycle(lights, 1, show);
  expectCalls(show, [0, 'red'], [300, 'green'], [400, 'yellow']);
});

test('It goes round as often as it is told', { zh: '循环指定的轮数' }, () => {
  const show = spy('show');
  cycle([{ color: 'on', ms: 50 }, { color: 'off', ms: 120 }], 3, show);
  expectCalls(show, [0, 'on'], [50, 'off'], [170, 'on'], [220, 'off'], [340, 'on'], [390, 'off']);
});

test('The promise is fulfilled when the last light has had its time', { zh: '最后一盏灯的时间到了，Promise 才兑现' }, () => {
  const rounds = choose(1, 2);
  expectValue(cycle(lights, rounds, () => {}), undefined, 600 * rounds);
});

test('With no rounds or no lights it shows nothing', { zh: '轮数为 0 或没有灯时什么也不显示' }, () => {
  const show = spy('show');
  expectValue(cycle(...choose([lights, 0], [[], 2]), show), undefined, 0);
  expectCalls(show);
});

test('A throw from show stops it, and rejects', { zh: 'show 抛出异常时停止，并且 Promise 被拒绝' }, () => {
  const error = new Error('the bulb is gone');
  const show = spy('show', (color) => {
    if (color === 'green') throw error;
  });
  expectError(cycle(lights, 2, show), error, 300);
  expectOrder(show, ['red'], ['green']);
});
