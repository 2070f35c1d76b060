const EventEmitter = require('events');
const radio = new EventEmitter();

const record = (song) => console.log('tape', song);
radio.on('play', (song) => {
  radio.removeListener('play', record);
  if (song === 'jazz') radio.emit('play', 'folk');
  console.log('hear', song);
});
radio.on('play', record);

radio.emit('play', 'jazz');
