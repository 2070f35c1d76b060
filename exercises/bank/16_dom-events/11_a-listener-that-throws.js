addEventListener('error', () => console.log('siren'));

document.body.addEventListener('click', () => {
  throw new Error('jammed');
});
document.body.addEventListener('click', () => console.log('gear'));

try {
  document.body.click();
  console.log('belt');
} catch (error) {
  console.log('brake');
}
