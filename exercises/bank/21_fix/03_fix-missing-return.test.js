const { test } = require('node:test');
const { choose, after, failAfter, spy, expectCalls, expectValue, expectError } = require('loopquiz');
const { postsOf } = require('./fix-missing-return.js');

const error = new Error('offline');
const findUser = (name) => after(100, { id: name.length });

test('It gives the name and the posts', { zh: '得到用户名和文章' }, () => {
  const [name, ms] = choose(['ann', 50], ['robin', 300]);
  const loadPosts = spy('loadPosts', (id) => after(ms, [`post of ${id}`]));
  expectValue(postsOf(name, findUser, loadPosts), { name, posts: [`post of ${name.length}`] }, 100 + ms);
  expectCalls(loadPosts, [100, name.length]);
});

test('It rejects if either step does', { zh: '任何一步被拒绝，它就被拒绝' }, () => {
  const fails = () => failAfter(100, error);
  expectError(postsOf('ann', ...choose([findUser, fails], [fails, () => after(100, [])])), error);
});
