package terminal

import (
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "loopquiz/internal/seeded"
)

func TestAJobLogHoldsNoCommandHoweverItIsWritten(t *testing.T) {
	pieces := rapid.SliceOf(rapid.SampledFrom([]string{":", "::", "#", "##", "[", " ", "\u3000", "\n", "\r", "error"}))
	rapid.Check(t, func(t *rapid.T) {
		var written strings.Builder
		log := &JobLog{Out: &written}
		for _, piece := range pieces.Draw(t, "pieces") {
			_, _ = log.Write([]byte(piece))
		}
		for line := range strings.FieldsFuncSeq(written.String(), func(r rune) bool { return r == '\n' || r == '\r' }) {
			if strings.HasPrefix(strings.TrimSpace(line), "::") || strings.Contains(line, "##[") {
				t.Errorf("the runner would obey %q", line)
			}
		}
	})
}

func TestAJobLogKeepsTheValueOfJSON(t *testing.T) {
	var written strings.Builder
	_, _ = (&JobLog{Out: &written, JSON: true}).Write([]byte(`"##[error]a::b"` + "\n"))
	var value string
	if err := json.Unmarshal([]byte(written.String()), &value); err != nil || value != "##[error]a::b" || strings.Contains(written.String(), "##[") {
		t.Errorf("%s reads as %q: %v", written.String(), value, err)
	}
}
