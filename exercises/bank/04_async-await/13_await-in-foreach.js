const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

async function upload(files) {
  files.forEach(async (file) => {
    await sleep(file.length * 20);
    console.log(file);
  });
  console.log('sent');
}

upload(['video', 'js', 'logfile']);
