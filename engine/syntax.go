package engine

import (
	"bytes"
	"strings"

	"github.com/dop251/goja/ast"
	"golang.org/x/net/html"

	"loopquiz/engine/internal/syntax"
)

// Syntax is the syntax tree of a program, for tools that read or edit its text.
type Syntax struct {
	Text     string   // the program's JavaScript, or a whole page
	Body     ast.Node // a block of all its statements
	IsModule bool     // it can await at the top level

	base int // the position in the tree of the start of Text
}

// Syntax parses the program as the newest runtime does. The scripts of a page count as one.
func (p Program) Syntax() (*Syntax, bool) {
	text := p.JavaScript()
	code := text
	if p.IsPage() {
		code = onlyScripts(text)
	}
	for _, goal := range []syntax.Goal{syntax.CommonJS, syntax.Module} {
		if tree, err := syntax.Parse(p.Name, code, goal, syntax.Newest()); err == nil {
			body := tree.Wrapper.Body
			if goal == syntax.Module {
				body.List = body.List[1:] // the wrapper's own 'use strict'
			}
			return &Syntax{Text: text, Body: body, IsModule: goal == syntax.Module || p.IsModule(), base: int(tree.Index(0))}, true
		}
	}
	return nil, false
}

// Span is where a node is in Text, without any parentheses that it starts or ends with.
func (s *Syntax) Span(node ast.Node) (start, end int) {
	if clause, ok := node.(*ast.CaseStatement); ok && len(clause.Consequent) == 0 {
		return int(clause.Case) - s.base, int(clause.Case) - s.base
	}
	within := func(at int) int { return max(0, min(at-s.base, len(s.Text))) }
	return within(int(node.Idx0())), within(int(node.Idx1()))
}

// Children lists the direct children of a node, without the names of properties, labels, functions and classes.
func (s *Syntax) Children(node ast.Node) (children []ast.Node) {
	syntax.Rewrite(node, func(child ast.Node) ast.Node {
		children = append(children, child)
		return child
	})
	return children
}

// onlyScripts blanks all of a page but the text of its scripts, which keep their places.
func onlyScripts(page string) string {
	var code bytes.Buffer
	tokens := html.NewTokenizer(strings.NewReader(page))
	for inScript := false; ; {
		kind := tokens.Next()
		switch raw := tokens.Raw(); {
		case kind == html.ErrorToken:
			return code.String()
		case kind == html.TextToken && inScript:
			code.Write(raw)
		case len(raw) > 0:
			code.WriteString(strings.Repeat(" ", len(raw)-1) + "\n")
		}
		name, _ := tokens.TagName()
		inScript = kind == html.StartTagToken && string(name) == "script"
	}
}
