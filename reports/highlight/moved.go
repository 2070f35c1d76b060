// Package highlight has moved to reports/internal/highlight.
package highlight

import "loopquiz/reports/internal/highlight"

// What has moved.
type (
	Line  = highlight.Line
	Token = highlight.Token
)

// What has moved.
var (
	Lines           = highlight.Lines
)

// What has moved.
const (
	Plain   = highlight.Plain
	Comment = highlight.Comment
)
