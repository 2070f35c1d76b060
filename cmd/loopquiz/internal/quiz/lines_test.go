package quiz

import (
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func TestLinesEndInAnyWay(t *testing.T) {
	for _, end := range []string{"\n", "\r\n", "\r"} {
		typed := strings.Join([]string{"a b", "", "c"}, end)
		for _, in := range []io.Reader{strings.NewReader(typed), iotest.OneByteReader(strings.NewReader(typed + end))} {
			var got []string
			input := readLines(t.Context(), in)
			for line := <-input; line.err == nil; line = <-input {
				got = append(got, line.text)
			}
			if !slices.Equal(got, []string{"a b", "", "c"}) {
				t.Errorf("%q: got %q", end, got)
			}
		}
	}
}
