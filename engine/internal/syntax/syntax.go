// Package syntax parses a program as one version of V8 would: it adds modules to goja's parser, rejects what that
// version does not know, and words the errors as V8 does.
package syntax

import (
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/parser"

	"loopquiz/engine/model"
)

// Parsing and compiling recurse, so the depth of a program is limited.
const (
	MaxDepth    = 1000
	MaxBrackets = 200
)

// Goal is what a text is parsed as.
type Goal int

// The goals.
const (
	Script Goal = iota
	Eval        // a script whose let, const and class declarations stay inside it
	CommonJS
	Module
	Console // a script that may await at its top level, as one typed into a console may
)

// The body of a module is parsed as that of a function. Its first line stays the first.
var wrappers = [...]struct{ before, after string }{
	Script:   {},
	Eval:     {},
	CommonJS: {"(function(exports, require, module, __filename, __dirname){", "\n})"},
	Console:  {"(async function(){", "\n})"},
	Module:   {"(async function(){'use strict';", "\n})"},
}

// Tree is a parsed program.
type Tree struct {
	Program *ast.Program
	Goal    Goal
	Wrapper *ast.FunctionLiteral // the function around a module's body
	Imports []Import
	// Words are the names and strings in the text, which tell what built-ins it may use.
	Words map[string]bool

	text   string // without the wrapper
	tokens []lexeme
	model.SyntaxTraits
}

// Newest is the syntax of the newest runtimes.
func Newest() model.SyntaxTraits { return model.Node.Language.Syntax }

// Parse reads text as a runtime with those traits does.
func Parse(name, text string, goal Goal, traits model.SyntaxTraits) (*Tree, *Error) {
	if strings.HasPrefix(text, "#!") {
		text = "//" + text[2:]
	}
	t := &Tree{Goal: goal, text: text, tokens: scan(text), SyntaxTraits: traits}
	if err := t.parse(name); err != nil {
		return nil, t.place(err)
	}
	t.Words = make(map[string]bool, min(len(t.tokens)/4, 64))
	for _, token := range t.tokens {
		if isWord(token) {
			t.Words[strings.Trim(token.text, "'\"`")] = true
		}
	}
	return t, nil
}

func (t *Tree) parse(name string) *Error {
	if err := t.checkTokens(); err != nil {
		return err
	}
	pass := modulePass{tokens: t.tokens, source: t.text}
	text := pass.run(t.Goal)
	if pass.failure != nil {
		return t.reword(pass.failure)
	}
	if len(text) != len(t.text) {
		t.tokens = scan(text)
	}
	t.text, t.Imports = text, pass.imports

	wrapper := wrappers[t.Goal]
	program, err := parser.ParseFile(nil, name, wrapper.before+text+wrapper.after, 0, parser.WithDisableSourceMaps)
	var list parser.ErrorList
	if errors.As(err, &list) {
		return t.reword(&Error{Message: list[0].Message, offset: list[0].Offset - len(wrapper.before)})
	}
	t.Program = program
	if err := t.unwrap(); err != nil {
		return t.reword(err)
	}
	return t.checkTree(pass.exports)
}

// unwrap finds the wrapper, unless a stray brace has ended it early.
func (t *Tree) unwrap() *Error {
	if t.Goal == Script || t.Goal == Eval {
		return nil
	}
	Inspect(t.Program, func(node ast.Node) bool {
		if function, ok := node.(*ast.FunctionLiteral); ok && t.Wrapper == nil {
			t.Wrapper = function
		}
		return t.Wrapper == nil
	})
	if end := t.offset(t.Wrapper.Body.RightBrace); end < len(t.text) {
		return &Error{Message: "Unexpected token }", offset: end}
	}
	return nil
}

// Compile turns the tree, once it has been lowered, into goja's code.
func (t *Tree) Compile() (*goja.Program, *Error) {
	program, err := goja.CompileAST(t.Program, false)
	var failure *goja.CompilerSyntaxError
	if errors.As(err, &failure) {
		return nil, t.place(t.reword(&Error{Message: failure.Message, offset: failure.Offset - len(wrappers[t.Goal].before)}))
	}
	return program, nil
}

func (t *Tree) offset(at file.Idx) int { return int(at) - 1 - len(wrappers[t.Goal].before) }

// Index is the position in the tree of an offset in the text.
func (t *Tree) Index(offset int) file.Idx { return file.Idx(offset + 1 + len(wrappers[t.Goal].before)) }

// Line is the line of a position in the tree.
func (t *Tree) Line(at file.Idx) int { return t.Program.File.Position(int(at) - 1).Line }

// Refusal is the error for something at that position that is not modelled.
func (t *Tree) Refusal(at file.Idx, what string) *Error {
	return t.place(&Error{Problem: Unmodelled, Message: what, offset: t.offset(at)})
}

func (t *Tree) place(err *Error) *Error {
	before := t.text[:max(0, min(err.offset, len(t.text)))]
	if len(before) == len(t.text) {
		before = strings.TrimRight(before, " \t\r\n")
	}
	err.Line = strings.Count(before, "\n") + 1
	err.Column = utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]) + 1
	return err
}
