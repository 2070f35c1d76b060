const { test } = require('node:test');
const { choose, after, failAfter, spy, expectCalls, expectValue, expectError } = require('loopquiz');
const { loadPage } = require('./fix-serial-awaits.js');

const error = new Error('offline');
function apiWith(times, failing) {
  const part = (name, value) => spy(name, (user) => (name === failing ? failAfter(times[name], error) : after(times[name], value(user))));
  return { user: part('user', () => `ann${times.user}`), news: part('news', () => 'rain'), orders: part('orders', (user) => `books for ${user}`) };
}

test('Each request starts as early as it can', { zh: '每个请求都尽早开始' }, () => {
  const times = { user: choose(100, 150), news: choose(300, 50), orders: 100 };
  const [api, user] = [apiWith(times), `ann${times.user}`];
  expectValue(loadPage(api), { user, news: 'rain', orders: `books for ${user}` }, Math.max(times.user + 100, times.news));
  expectCalls(api.user, [0]);
  expectCalls(api.news, [0]);
  expectCalls(api.orders, [times.user, user]);
});

test('It rejects as soon as any request does', { zh: '任何请求被拒绝，就立即拒绝' }, () => {
  const [failing, news, at] = choose(['user', 300, 100], ['news', 50, 50], ['orders', 300, 200]);
  expectError(loadPage(apiWith({ user: 100, news, orders: 100 }, failing)), error, at);
});
