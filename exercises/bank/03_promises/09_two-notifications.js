const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

function notify(text) {
  console.log(text);
}

sleep(50).then(() => notify('synced'));
sleep(150).then(notify('saved'));
console.log('typing');
