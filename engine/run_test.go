package engine_test

import (
	"strconv"
	"testing"

	"loopquiz/engine"
	"loopquiz/engine/model"
)

const interviewProgram = `const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
async function first() {
  console.log('first start');
  await second();
  console.log('first end');
  await sleep(100);
  console.log('slept');
}
async function second() { console.log('second'); }
console.log('script start');
setTimeout(() => {
  console.log('timer');
  process.nextTick(() => console.log('tick in timer'));
  setImmediate(() => console.log('immediate'));
}, 50);
first();
new Promise((resolve) => { console.log('executor'); resolve(1); })
  .then((value) => { console.log('then', value); return Promise.resolve(2); })
  .then((value) => { throw new Error('no ' + value); })
  .catch((error) => console.log(error.message))
  .finally(() => console.log('finally'));
for (let i = 0; i < 3; i++) queueMicrotask(() => console.log('microtask', i));
[1, 2].forEach(async (n) => { await null; console.log(n); });
process.nextTick(() => console.log('tick'));
console.log('script end');
`

// BenchmarkNewProgram parses, lowers and runs a program that the engine has not seen.
func BenchmarkNewProgram(b *testing.B) {
	e := new(engine.Engine)
	b.ReportAllocs()
	for n := 0; b.Loop(); n++ {
		if _, err := e.Explore(engine.Program{Name: "a.js", Source: interviewProgram + "//" + strconv.Itoa(n)}, model.Node); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkReplay runs it again, as exploration and diagnosis do.
func BenchmarkReplay(b *testing.B) {
	e := new(engine.Engine)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := e.Explore(engine.Program{Name: "a.js", Source: interviewProgram}, model.Node); err != nil {
			b.Fatal(err)
		}
	}
}
