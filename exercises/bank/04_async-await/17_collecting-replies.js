const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));
const seen = [];

async function ping(city, ms) {
  await sleep(ms);
  seen.push(city);
  return city;
}

async function main() {
  const pings = [ping('Rome', 150), ping('Lima', 50), ping('Oslo', 100)];
  const replies = await Promise.all(pings);
  console.log(seen.join('-'));
  console.log(replies.join('-'));
}

main();
