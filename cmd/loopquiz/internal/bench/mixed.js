// node mixed.js FOLDER COUNT SEED writes programs of about 40 lines that nest timers, immediates, ticks, chains and
// async functions at random, and prints their names. Unlike generated exercises, they may race.
const fs = require('fs');
const [folder, count, seed] = process.argv.slice(2);

let state = [...seed].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 2147483646, 0) + 1;
const below = (n) => (state = (state * 48271) % 2147483647) % n;
const pick = (...options) => options[below(options.length)];

let logs;
const log = () => `console.log('line ${++logs}');`;
const block = (depth) => [log(), ...(depth < 2 && below(2) ? statement(depth + 1) : [])].map((line) => `  ${line}`);

const statement = (depth) => pick(
  () => [log()],
  () => ['setTimeout(() => {', ...block(depth), `}, ${pick(0, 0, 0, 10, 50, 100)});`],
  () => ['setImmediate(() => {', ...block(depth), '});'],
  () => ['process.nextTick(() => {', ...block(depth), '});'],
  () => ['Promise.resolve().then(() => {', ...block(depth), '}).then(() => {', ...block(depth + 1), '});'],
  () => ['(async () => {', `  ${log()}`, `  await ${pick('null', 'Promise.resolve()')};`, ...block(depth), '})();'],
)();

fs.mkdirSync(folder, { recursive: true });
for (let i = 0; i < Number(count); i++) {
  const lines = [];
  for (logs = 0; lines.length < 36;) lines.push(...statement(0));
  fs.writeFileSync(`${folder}/${i}.js`, `${lines.join('\n')}\n`);
  console.log(`${folder}/${i}.js`);
}
