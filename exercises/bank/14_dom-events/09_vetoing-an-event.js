const editor = document.createElement('div');

editor.addEventListener('leave', async (event) => {
  const unsaved = await Promise.resolve(true);
  if (unsaved) event.preventDefault();
  console.log('veto');
});

const allowed = editor.dispatchEvent(new Event('leave', { cancelable: true }));
console.log(allowed ? 'go' : 'stay');
