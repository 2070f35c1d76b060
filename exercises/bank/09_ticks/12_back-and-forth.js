const tick = (name, next) => process.nextTick(() => run(name, next));
const micro = (name, next) =>
  Promise.resolve().then(() => run(name, next));

function run(name, next) {
  console.log(name);
  if (next) next();
}

micro('gin', () => tick('ale', () => micro('tea')));
tick('pop', () => micro('rum', () => tick('mead')));
