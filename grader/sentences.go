package grader

import (
	"strings"

	"loopquiz/engine/trace"
	"loopquiz/grader/internal/reason"
	"loopquiz/internal/i18n"
)

// Sentences is a short paragraph. Code and printed lines stand in Markdown's backticks.
type Sentences []i18n.Message

// In words the paragraph in a language.
func (s Sentences) In(lang i18n.Lang) string {
	var text strings.Builder
	for i, message := range s {
		sentence := lang.Say(message)
		if lang == i18n.Chinese {
			text.WriteString(sentence)
			continue
		}
		if i > 0 {
			text.WriteByte(' ')
		}
		// A sentence may begin with a clause that also serves in the middle of others.
		text.WriteString(strings.ToUpper(sentence[:1]) + sentence[1:])
	}
	return text.String()
}

// JobName is the noun phrase that reasons use for a job: "the `then` callback of line 4".
func JobName(job trace.Job) i18n.Message { return reason.JobName(job) }
