function light(color, ms) {
  console.log(color);
  return new Promise((resolve) => setTimeout(resolve, ms));
}

async function cycle(times) {
  for (let i = 0; i < times; i++) {
    await light('red', 200);
    await light('green', 100);
  }
  console.log('off');
}

cycle(2);

setTimeout(() => {
  console.log('bus');
  setTimeout(() => console.log('bike'), 300);
}, 100);
