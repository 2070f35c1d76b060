const { test } = require('node:test');
const assert = require('node:assert');
const { choose, later, spy, expectCalls, expectValue, expectError, errorLike } = require('loopquiz');
const { order } = require('./fix-reject-goes-on.js');

const shipper = () => spy('ship', (count, done) => later(100, () => done(`${count} sent`)));

test('An order that is in stock is shipped', { zh: '有货的订单会发货' }, () => {
  const [ship, stock, count] = [shipper(), { left: 5 }, choose(2, 5)];
  expectValue(order(count, stock, ship), `${count} sent`, 100);
  expectCalls(ship, [0, count]);
  later(200, () => assert.deepStrictEqual(stock, { left: 5 - count }));
});

test('An order that is too large rejects, and changes nothing', { zh: '超出库存的订单被拒绝，且不产生任何影响' }, () => {
  const [ship, stock] = [shipper(), { left: choose(5, 0) }];
  const before = { ...stock };
  expectError(order(6, stock, ship), errorLike(new Error('sold out')));
  later(200, () => assert.deepStrictEqual(stock, before));
  expectCalls(ship);
});
