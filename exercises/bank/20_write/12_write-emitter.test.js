const { test } = require('node:test');
const { choose, spy, expectOrder, expectSoFar } = require('loopquiz');
const { Emitter } = require('./write-emitter.js');

function setUp() {
  const heard = spy('heard');
  return { emitter: new Emitter(), heard, listener: (name) => (...args) => heard(name, ...args) };
}

test('emit calls the listeners on the spot, in order, with its arguments', { zh: 'emit 当场按顺序调用监听器，并传入参数' }, () => {
  const { emitter, heard, listener } = setUp();
  emitter.on('tick', listener('a'));
  emitter.on('tick', listener('b'));
  emitter.emit('tick', 1, [2]);
  emitter.emit('tick', 3);
  expectSoFar(heard, ['a', 1, [2]], ['b', 1, [2]], ['a', 3], ['b', 3]);
});

test('Events and emitters are independent, whatever their names', { zh: '不同的事件、不同的实例互不影响，事件名不限' }, () => {
  const { emitter, heard, listener } = setUp();
  emitter.emit('toString');
  emitter.on('constructor', listener('a'));
  emitter.emit('other');
  new Emitter().emit('constructor');
  emitter.emit('constructor');
  expectOrder(heard, ['a']);
});

test('off removes only that listener', { zh: 'off 只移除指定的监听器' }, () => {
  const { emitter, heard, listener } = setUp();
  const [a, b] = [listener('a'), listener('b')];
  emitter.off('tick', a);
  emitter[choose('on', 'once')]('tick', a);
  emitter.on('tick', b);
  emitter.off('tick', a);
  emitter.off('tick', listener('never added'));
  emitter.emit('tick');
  expectOrder(heard, ['b']);
});

test('A once listener runs one time, and makes no other miss its turn', { zh: 'once 监听器只运行一次，也不会让别的监听器被跳过' }, () => {
  const { emitter, heard, listener } = setUp();
  emitter.once('tick', listener('a'));
  emitter.on('tick', listener('b'));
  emitter.emit('tick', 1);
  emitter.emit('tick', 2);
  expectOrder(heard, ['a', 1], ['b', 1], ['b', 2]);
});

test('A once listener runs one time even if a listener emits again', { zh: '即使监听器里再次 emit，once 监听器也只运行一次' }, () => {
  const { emitter, heard, listener } = setUp();
  emitter.once('tick', (n) => {
    heard('a', n);
    if (n === 1) emitter.emit('tick', 2);
  });
  emitter.once('tick', listener('b'));
  emitter.emit('tick', 1);
  expectOrder(heard, ['a', 1], ['b', 2]);
});

test('on and off during an emit count from the next one', { zh: 'emit 期间的 on 和 off 从下一次 emit 起生效' }, () => {
  const { emitter, heard, listener } = setUp();
  const [b, c] = [listener('b'), listener('c')];
  emitter.on('tick', (n) => {
    if (n > 1) return;
    emitter.on('tick', c);
    emitter.off('tick', b);
  });
  emitter.on('tick', b);
  emitter.emit('tick', 1);
  emitter.emit('tick', 2);
  expectOrder(heard, ['b', 1], ['c', 2]);
});
