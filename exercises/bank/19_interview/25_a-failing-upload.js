async function upload(name) {
  console.log('send', name);
  throw new Error(name);
}

async function main() {
  try {
    upload('a').catch(() => console.log('handler'));
    console.log('between');
    await upload('b');
    console.log('sent');
  } catch (error) {
    console.log('caught', error.message);
  } finally {
    console.log('cleanup');
  }
}

main().then(() => console.log('done'));
Promise.resolve().then(() => console.log('other'));
console.log('script');
