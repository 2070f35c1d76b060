package grader

import (
	"loopquiz/grader/timeline"
)

// Sentences is a short paragraph. Code and printed lines stand in Markdown's backticks.
type Sentences = timeline.Sentences
