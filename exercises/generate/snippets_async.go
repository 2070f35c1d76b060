package generate

// Snippets about async functions.

func awaitedTimer() move {
	return either(snippet(2, `
async function $do$A() {
  await setTimeout(() => console.log('$a'), $1);
  LOG;
}
---
$do$A();`), snippet(2, `
function delay$A(ms) {
  return setTimeout(() => console.log('$a'), ms);
}

async function $do$B() {
  await delay$A($1);
  console.log('$b');
}
---
$do$B();`))
}

func forgottenAwait() move {
	return either(snippet(2, `
async function $do$A() {
  await sleep($1);
  console.log('$a');
}

async function submit$B() {
  $do$A();
  console.log('$b');
}
---
submit$B();`), snippet(1, `
class $AStore {
  async $do() {
    this.value = await request('$b', $1);
  }
}
---
const $aStore = new $AStore();
$aStore.$do();
console.log($aStore.value || '$a');`))
}

func asyncCallbacks() move {
	return either(snippet(3, `
async function $doAll(items) {
  items.forEach(async (item) => {
    await sleep($1);
    console.log(item);
  });
  LOG;
}
---
$doAll(['$a', '$b']);`), snippet(1, `
async function count$A(names) {
  let count = 0;
  names.forEach(async (name) => {
    await request(name, $1);
    count++;
  });
  console.log('$a', count);
}
---
count$A(['$b', '$c']);`))
}

func promiseForValue() move {
	return either(snippet(1, `
async function fetchUser(id) {
  return { id, $a: '$b' };
}
---
const user = fetchUser(7);
console.log('$a', user.$a);`), snippet(1, `
const has$A = async (items) => items.includes('$a');
---
console.log(has$A(['$b']) ? '$a' : '$b');`))
}

func sleepingLoop() move {
	return either(snippet(2, `
async function $do$A() {
  for (const [name, ms] of [['$a', $1], ['$b', $3]]) {
    console.log(await request(name, ms));
  }
}
---
$do$A();`), snippet(2, `
async function fetchUser(id) {
  console.log('$a', id);
  await sleep($1);
  return { id, role: '$b' };
}
---
fetchUser(7).then(({ role }) => console.log(role));`))
}

func unawaitedInTry() move {
	return snippet(1, `
async function $do$A() {
  try {
    return Promise.reject(new Error('$a'));
  } catch (error) {
    LOG;
  }
}
---
$do$A().catch((error) => console.log(error.message));`)
}
