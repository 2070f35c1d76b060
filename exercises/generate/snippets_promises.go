package generate

// Snippets about promises and timers.

func unreturnedWork() move {
	return either(snippet(2, `
Promise.resolve()
  .then(() => {
    sleep($1).then(() => LOG);
  })
  .then(() => LOG);`), snippet(2, `
function $do$A() {
  return request('$a', $1).then((data) => console.log(data));
}
---
Promise.resolve()
  .then(() => {
    $do$A();
  })
  .then(() => LOG);`))
}

func askedLater() move {
	return snippet(2, `
const $aReady = new Promise((resolve) => {
  console.log('$a');
  resolve('$b');
});
setTimeout(() => $aReady.then((data) => console.log(data)), $1);`)
}

func afterResolve() move {
	return either(snippet(2, `
function $do$A(cached) {
  return new Promise((resolve) => {
    if (cached) resolve('$a');
    LOG;
  });
}
---
$do$A(true).then((data) => console.log(data));`), resolvedInTimer())
}

func resolvedInTimer() move {
	return snippet(2, `
const $aReady = new Promise((resolve) => {
  setTimeout(() => {
    resolve('$a');
    LOG;
  }, $1);
});
$aReady.then((data) => console.log(data));`)
}

func pendingThen() move {
	return either(snippet(1, `sleep($1).then(() => LOG);`), snippet(1, `request('$a', $1).then((data) => console.log(data));`))
}

func settledTwice() move {
	return either(snippet(1, `
new Promise((resolve) => {
  resolve('$a');
  resolve('$b');
}).then((data) => console.log(data));`), snippet(1, `
function $do$A(cached) {
  return new Promise((resolve) => {
    if (cached) resolve('$a');
    resolve('$b');
  });
}
---
$do$A(true).then((data) => console.log(data));`))
}

func thenOfValue() move {
	return either(snippet(1, `
Promise.resolve('$a')
  .then('$b')
  .then((data) => console.log(data));`), snippet(1, `
const get$B = () => '$b';
---
request('$a', $1)
  .then(get$B())
  .then((data) => console.log(data));`))
}

func finallyReturning() move {
	return snippet(2, `
request('$a', $1)
  .finally(() => {
    LOG;
    return '$b';
  })
  .then((data) => console.log(data));`)
}

func returnedError() move {
	return snippet(1, `
const $do$A = (data) => data || new Error('$a');
---
Promise.resolve(null)
  .then($do$A)
  .then(() => LOG)
  .catch((error) => console.log(error.message));`)
}

func twoHandlers() move {
	return snippet(2, `
function $do$A(data) {
  console.log(data);
  throw new Error('$b');
}
---
Promise.resolve('$a')
  .then($do$A, () => LOG)
  .catch((error) => console.log(error.message));`)
}

func losingWork() move {
	return snippet(3, `
async function download$A(name, ms) {
  await sleep(ms);
  console.log(name);
}
---
Promise.race([download$A('$b', $2), download$A('$c', $1)])
  .then(() => console.log('$a'));`)
}

func allOutOfOrder() move {
	return either(snippet(1, `
Promise.all([request('$a', $2), request('$b', $1)])
  .then((results) => console.log(results.join(' ')));`), snippet(1, `
async function $do$A() {
  const both = [request('$a', $2), request('$b', $1)];
  const [first] = await Promise.all(both);
  console.log(first);
}
---
$do$A();`))
}

func calledTooSoon() move {
	return either(snippet(1, `
const $do$A = () => console.log('$a');
---
sleep($1).then($do$A());`), snippet(1, `Promise.resolve().then(LOG);`))
}

// busyWait keeps the thread for less than the gap between timers.
func busyWait(w *writer, at place, n int) code {
	if _, ok := w.soon(at, zeroTimers); !ok {
		return nil
	}
	return snippet(2, `
function $do$A() {
  const end = Date.now() + 30;
  while (Date.now() < end) {}
  console.log('$a');
}
---
setTimeout(() => LOG, 0);
$do$A();`)(w, at, n)
}

func nestedTimer() move {
	return snippet(2, `
setTimeout(() => {
  LOG;
  setTimeout(() => LOG, $3);
}, $1);`)
}
