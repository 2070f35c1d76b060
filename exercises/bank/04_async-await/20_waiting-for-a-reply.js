const reply = new Promise(() => console.log('ask'));

async function wait() {
  try {
    await reply;
    console.log('yes');
  } finally {
    console.log('shrug');
  }
}

wait().then(() => console.log('done'));
setTimeout(() => console.log('dusk'), 30);
