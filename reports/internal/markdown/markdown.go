// Package markdown parses the prose of exercises for every report, and builds the reports that are Markdown.
package markdown

import (
	"slices"
	"sync"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// withoutHTML is CommonMark less what starts with "<", so a tag in a teacher's prose is plain text.
var withoutHTML = sync.OnceValue(func() parser.Parser {
	isTag := func(p util.PrioritizedValue) bool {
		return p.Value == parser.NewHTMLBlockParser() || p.Value == parser.NewRawHTMLParser() || p.Value == parser.NewAutoLinkParser()
	}
	return parser.NewParser(
		parser.WithBlockParsers(slices.DeleteFunc(parser.DefaultBlockParsers(), isTag)...),
		parser.WithInlineParsers(slices.DeleteFunc(parser.DefaultInlineParsers(), isTag)...),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
	)
})

// Parse returns the tree of a document. Its nodes point into source.
// A line end after a Chinese character is no space.
func Parse(source []byte) ast.Node {
	document := withoutHTML().Parse(text.NewReader(source))
	_ = ast.Walk(document, func(node ast.Node, _ bool) (ast.WalkStatus, error) {
		if span, ok := node.(*ast.Text); ok && span.SoftLineBreak() {
			last, _ := utf8.DecodeLastRune(span.Value(source))
			span.SetSoftLineBreak(ansi.StringWidth(string(last)) < 2)
		}
		return ast.WalkContinue, nil
	})
	return document
}

// Embeddable escapes each "<" outside code, so that prose stays text in a renderer that allows HTML.
func Embeddable(prose string) string {
	source := []byte(prose)
	inCode := make([]bool, len(source))
	mark := func(segment text.Segment) {
		for i := segment.Start; i < segment.Stop; i++ {
			inCode[i] = true
		}
	}
	_ = ast.Walk(Parse(source), func(node ast.Node, _ bool) (ast.WalkStatus, error) {
		if span, ok := node.(*ast.Text); ok && span.IsRaw() {
			mark(span.Segment)
		} else if node.Type() == ast.TypeBlock && node.IsRaw() {
			for i := range node.Lines().Len() {
				mark(node.Lines().At(i))
			}
		}
		return ast.WalkContinue, nil
	})

	var escaped []byte
	afterBackslash := false
	for i, b := range source {
		if b == '<' && !inCode[i] && !afterBackslash {
			escaped = append(escaped, "&lt;"...)
		} else {
			escaped = append(escaped, b)
		}
		afterBackslash = b == '\\' && !afterBackslash
	}
	return string(escaped)
}
