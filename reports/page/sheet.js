const { stamp, file } = document.querySelector('main').dataset;
const boxes = [...document.querySelectorAll('textarea[data-heading]')];
const notice = document.querySelector('[role=status]');
const byId = (id) => document.getElementById(id);
let saved = null; // the text that was last saved or copied

// A task's starter is no answer.
const answerIn = (box) => (box.value.trim() === box.defaultValue.trim() ? '' : box.value.trimEnd());

// What is saved is a Markdown sheet without its programs.
function sheet() {
  const parts = boxes.map((box) => {
    const answer = answerIn(box);
    const fence = '`'.repeat(Math.max(2, ...(answer.match(/`+/g) || []).map((run) => run.length)) + 1);
    return `## ${box.dataset.heading}\n\n${fence}answer\n${answer && answer + '\n'}${fence}\n`;
  });
  return [stamp + '\n', ...parts].join('\n');
}

// Each answer has its own key, so that two tabs do not undo each other. Private windows may refuse storage.
function withDraft(box, use) {
  try {
    use(localStorage, `${stamp} ${box.id}`);
  } catch {
    byId('no-draft').hidden = false;
  }
}

function show() {
  for (const box of boxes) box.rows = Math.max(4, box.value.split('\n').length + 1);
  const { answered, ...words } = notice.dataset;
  const count = answered.replace('#', boxes.filter(answerIn).length);
  notice.textContent = saved === null ? count : `${count} · ${saved === sheet() ? words.saved : words.unsaved}`;
  byId('text').value = sheet();
}

function restore() {
  for (const box of boxes) withDraft(box, (drafts, key) => (box.value = drafts.getItem(key) ?? box.value));
  show();
}

for (const box of boxes) {
  box.addEventListener('input', () => {
    withDraft(box, (drafts, key) => drafts.setItem(key, box.value));
    show();
  });
}

byId('save').addEventListener('click', () => {
  saved = sheet();
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([saved], { type: 'text/markdown;charset=utf-8' }));
  link.download = file;
  link.click();
  show();
});

byId('copy').addEventListener('click', () => {
  byId('copied').hidden = false;
  byId('copied').scrollIntoView();
  byId('text').select();
  navigator.clipboard?.writeText(sheet()).catch(() => {}); // the text is on the page in any case
});

addEventListener('beforeunload', (event) => {
  if (!byId('no-draft').hidden && boxes.some(answerIn) && saved !== sheet()) event.preventDefault();
});
addEventListener('storage', restore);
restore();
