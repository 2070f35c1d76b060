const { test } = require('node:test');
const { choose, later, after, failAfter, spy, expectOrder, expectValue, expectError, errorLike } = require('loopquiz');
const { compose } = require('./write-middleware.js');

const error = new Error('failed');
const layer = (name, ms) => async (log, next) => {
  log(`${name} in`);
  await next();
  await after(ms);
  log(`${name} out`);
};

test('The layers run inwards, and then outwards', { zh: '各层先由外向内，再由内向外运行' }, () => {
  const log = spy('log');
  const run = compose([layer('a', 50), layer('b', choose(100, 20)), layer('c', 70)]);
  expectValue(run(log), undefined);
  expectOrder(log, ['a in'], ['b in'], ['c in'], ['c out'], ['b out'], ['a out']);
});

test('next gives a promise of what the next layer returns', { zh: 'next 返回下一层结果的 Promise' }, () => {
  const run = compose([(_, next) => next().then((inner) => `${inner}!`), choose(() => 'plain', () => after(100, 'plain'))]);
  expectValue(run({}), 'plain!');
});

test('With no layer left, the promise gives undefined', { zh: '没有下一层时，Promise 得到 undefined' }, () => {
  expectValue(compose([])({}), undefined);
  expectValue(compose([(_, next) => next().then((inner) => [inner])])({}), [undefined]);
});

test('A layer that does not call next ends the way in', { zh: '某一层不调用 next，就不再向内' }, () => {
  const log = spy('log');
  expectValue(compose([layer('a', 50), () => {}, layer('c', 50)])(log), undefined, 50);
  expectOrder(log, ['a in'], ['a out']);
});

test('A failure goes outwards as a rejection', { zh: '失败以拒绝的形式向外传递' }, () => {
  const throws = () => {
    throw error;
  };
  const fails = choose(throws, () => failAfter(100, error));
  expectError(compose([fails])({}), error);
  later(200, () => expectValue(compose([(_, next) => next().catch((caught) => caught.message), fails])({}), 'failed'));
});

test('A second call of next rejects, and runs nothing', { zh: '第二次调用 next 会被拒绝，且不运行任何一层' }, () => {
  const inner = spy('inner', () => {});
  const twice = async (_, next) => {
    await next();
    await next();
  };
  expectError(compose([twice, () => inner(), () => inner()])({}), errorLike(new Error()));
  expectOrder(inner, []);
});

test('Runs that overlap are independent', { zh: '同时进行的多次运行互不影响' }, () => {
  const run = compose([(context, next) => after(context.ms).then(() => next()), (context) => context.name]);
  expectValue(run({ name: 'a', ms: choose(300, 100) }), 'a');
  expectValue(run({ name: 'b', ms: 200 }), 'b');
});
