const radio = new EventTarget();
const jazz = () => console.log('jazz');
const folk = () => console.log('folk');

radio.addEventListener('tune', () => {
  radio.removeEventListener('tune', jazz);
  radio.addEventListener('tune', folk);
  console.log('dial');
});
radio.addEventListener('tune', jazz);

radio.dispatchEvent(new Event('tune'));
console.log('hiss');
radio.dispatchEvent(new Event('tune'));
