async function inHead() {
  for await (const word of ['ivy', 'moss']) console.log(word);
}

async function inBody() {
  for (const word of ['rock', 'clay', 'sand']) console.log(await word);
}

inHead();
inBody();
