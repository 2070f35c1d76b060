package generate

import (
	"fmt"
	"slices"
	"strings"
)

// code is some lines of JavaScript.
type code []string

func line(format string, args ...any) code { return code{fmt.Sprintf(format, args...)} }

func (c code) then(more ...code) code { return slices.Concat(append([]code{c}, more...)...) }

func (c code) indented() code {
	shifted := make(code, len(c))
	for i, text := range c {
		shifted[i] = "  " + text
	}
	return shifted
}

// glued continues the last line of c with the first line of next.
func (c code) glued(next code) code {
	last := len(c) - 1
	return c[:last].then(code{c[last] + next[0]}, next[1:])
}

// isLog reports whether the code is one call of console.log and nothing else.
func (c code) isLog() bool { return len(c) == 1 && strings.HasPrefix(c[0], "console.log(") }

// tidy reports whether the code fits an 80-column terminal beside its line numbers, and has no two logs in a row,
// which would ask nothing.
func (c code) tidy() bool {
	const widest = 72
	afterLog := false
	for _, text := range c {
		isLog := strings.HasPrefix(strings.TrimSpace(text), "console.log(")
		if len(text) > widest || isLog && afterLog {
			return false
		}
		afterLog = isLog
	}
	return true
}

// spaced sets statements of several lines off with empty lines.
func spaced(parts []code) code {
	var all code
	for i, part := range parts {
		if i > 0 && len(part)+len(parts[i-1]) > 2 {
			all = append(all, "")
		}
		all = append(all, part...)
	}
	return all
}

func block(opening string, body code, closing string) code {
	return code{opening}.then(body.indented(), code{closing})
}

// arrow writes an arrow function, whose parameters end the text before it. A lone log needs no braces.
func arrow(before string, body code, after string) code {
	if body.isLog() {
		return code{before + " => " + strings.TrimSuffix(body[0], ";") + after}
	}
	return block(before+" => {", body, "}"+after)
}

// link is one call in a promise chain.
func link(method string, body code) code { return arrow("."+method+"(()", body, ")") }

// chain writes a promise chain as a statement, each link on its own line if there are several.
func chain(head code, links ...code) code {
	if len(links) == 1 {
		return head.glued(links[0]).glued(code{";"})
	}
	return head.then(slices.Concat(links...).indented()).glued(code{";"})
}

// paragraphs puts an empty line between the parts that are not empty.
func paragraphs(parts ...code) code {
	var all code
	for _, part := range parts {
		if len(all) > 0 && len(part) > 0 {
			all = append(all, "")
		}
		all = append(all, part...)
	}
	return all
}
