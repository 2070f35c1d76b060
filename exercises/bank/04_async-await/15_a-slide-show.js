async function show(slide, ms) {
  await setTimeout(() => console.log(slide), ms);
}

async function play() {
  await show('lake', 150);
  await show('hill', 50);
  console.log('clap');
}

play();
