const editor = document.createElement('div');

editor.addEventListener('leave', async (event) => {
  const unsaved = await Promise.resolve(true);
  if (unsaved) event.preventDefault();
  console.log('veto');
});

const leave = new Event('leave', { cancelable: true });
console.log(editor.dispatchEvent(leave) ? 'go' : 'stay');
