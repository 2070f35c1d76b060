const { test } = require('node:test');
const { choose, after, failAfter, spy, expectCalls, expectValue, expectError } = require('loopquiz');
const { saveDraft } = require('./fix-swallowed-error.js');

test('A draft that is saved gives its id', { zh: '保存成功时给出 id' }, () => {
  const [report, draft] = [spy('report'), choose('note', 'letter')];
  expectValue(saveDraft(draft, (text) => after(100, text.length), report), `saved as ${draft.length}`);
  expectCalls(report);
});

test('A failure is reported once, and still rejects', { zh: '失败时上报一次，并且仍然拒绝' }, () => {
  const [report, error] = [spy('report'), new Error(choose('disk full', 'offline'))];
  expectError(saveDraft('note', spy('save', () => failAfter(100, error)), report), error);
  expectCalls(report, [100, error]);
});
