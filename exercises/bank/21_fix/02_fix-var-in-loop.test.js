const { test } = require('node:test');
const { choose, spy, expectCalls } = require('loopquiz');
const { slideshow } = require('./fix-var-in-loop.js');

test('Each slide is shown with its number, one every ms', { zh: '每隔 ms 毫秒显示一张幻灯片及其序号' }, () => {
  const [show, [ms, ...slides]] = [spy('show'), choose([100, 'sea', 'hill'], [250, 'a', 'b', 'a', 'c'])];
  slideshow(slides, ms, show);
  expectCalls(show, ...slides.map((slide, i) => [ms * (i + 1), i + 1, slide]));
});

test('Slideshows are independent', { zh: '各次放映互不影响' }, () => {
  const show = spy('show');
  slideshow(['a', 'b'], 100, show);
  slideshow(['x'], 150, show);
  slideshow([], 50, show);
  expectCalls(show, [100, 1, 'a'], [150, 1, 'x'], [200, 2, 'b']);
});
