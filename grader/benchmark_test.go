package grader

import (
	"strings"
	"testing"

	"loopquiz/engine/model"
)

func BenchmarkWrongAnswerToALongOutput(b *testing.B) {
	const source = "setTimeout(() => console.log('timer'));\nfor (let i = 0; i < 99000; i++) console.log('link ' + i);"
	b.ReportAllocs()
	for b.Loop() {
		key := keyFor(b, model.Node, source)
		feedbackOn(b, key, "timer\n"+strings.Join(key.Usual()[:99000], "\n"))
	}
}

func BenchmarkAnnotatedAnswer(b *testing.B) {
	key := keyFor(b, model.Node, "setTimeout(() => console.log('fine'));\nPromise.resolve().then(() => console.log('stamp'));\nconsole.log('loan');")
	for b.Loop() {
		if verdict, err := key.Mark("loan (sync), stamp (microtask), then the timer prints fine"); err != nil || !verdict.Correct {
			b.Fatal(verdict, err)
		}
	}
}
