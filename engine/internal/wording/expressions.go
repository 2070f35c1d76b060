package wording

import (
	"strings"

	"github.com/dop251/goja/ast"
)

// Use is something that a program does with a value, and that fails for some values.
type Use int

// The uses.
const (
	Read         Use = iota + 1 // a property is read
	Written                     // a property is set
	Looped                      // by for-of, or spread in an array
	Spread                      // in the arguments of a call
	Destructured                // by an array pattern
	Unpacked                    // by an object pattern
)

// Expression is how V8's messages quote an expression. It is empty for those whose quotation is not modelled.
func Expression(expression ast.Expression) string {
	var q quotation
	q.write(expression)
	if q.unknown {
		return ""
	}
	return q.String()
}

// Subject is Expression for a value that is iterated.
func Subject(expression ast.Expression) string { return Expression(expression) }

type quotation struct {
	strings.Builder
	unknown bool
}

func (q *quotation) write(expression ast.Expression) {
	switch n := expression.(type) {
	case *ast.Identifier:
		q.WriteString(n.Name.String())
	case *ast.DotExpression:
		q.write(n.Left)
		q.WriteString("." + n.Identifier.Name.String())
	default:
		q.unknown = true
	}
}
