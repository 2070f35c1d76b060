const channel = new MessageChannel();
const jobs = ['header', 'list'];

channel.port1.onmessage = () => {
  const job = jobs.shift();
  console.log(job);
  Promise.resolve().then(() => console.log(job, 'effect'));
  if (jobs.length > 0) channel.port2.postMessage(null);
  else console.log('commit');
};

async function update() {
  console.log('schedule');
  channel.port2.postMessage(null);
  await null;
  console.log('yielded');
}

update();
console.log('handler');
