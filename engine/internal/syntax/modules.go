package syntax

import (
	"strings"

	"github.com/tdewolff/parse/v2/js"
)

// Import is one import declaration, or an export from another module.
type Import struct {
	Specifier string
	Line      int
	Names     []ImportedName
}

// ImportedName is one thing that is taken from a module.
type ImportedName struct {
	Exported string // "*" for the whole namespace
	Local    string // empty if it is only exported again
	Offset   int
}

// ImportKeyword stands in the tree for the keyword of import() and import.meta. It has the keyword's length.
const ImportKeyword = "ĩport"

// modulePass removes what goja's parser does not know. It keeps every line, and nearly every column.
// Nothing can import a program, so its exports are only checked.
type modulePass struct {
	tokens  []lexeme
	next    int
	source  string
	result  strings.Builder
	copied  int // how much of the source the result stands for
	imports []Import
	exports []lexeme // the variables named in export lists
	failure *Error

	lines, counted int // how many lines end before that offset
}

func (p *modulePass) run(goal Goal) string {
	for p.next < len(p.tokens) && p.failure == nil {
		if kind := p.tokens[p.next].kind; kind != js.ImportToken && kind != js.ExportToken {
			p.next++
			continue
		}
		startsStatement := p.atStatement()
		token := p.take()
		following := p.peek()
		switch {
		case token.kind == js.ImportToken && following.kind == js.DotToken && goal != Module:
			p.failure = moduleSyntax(token.offset, "Cannot use 'import.meta' outside a module")
		case token.kind == js.ImportToken && (following.kind == js.DotToken || following.kind == js.OpenParenToken):
			p.replace(token.offset, token.end(), ImportKeyword)
		case !startsStatement:
		case token.kind == js.ImportToken && goal != Module:
			p.failure = moduleSyntax(token.offset, importOutsideModule)
		case goal != Module:
			p.failure = moduleSyntax(token.offset, unexpected(token))
		case token.kind == js.ImportToken:
			p.importDeclaration(token)
		default:
			p.exportDeclaration(token)
		}
	}
	if p.copied == 0 {
		return p.source
	}
	return p.result.String() + p.source[p.copied:]
}

// atStatement reports whether a statement at the top level can start at the next token.
func (p *modulePass) atStatement() bool {
	if next := p.peek(); p.next == 0 || next.afterLine || next.depth > 0 {
		return next.depth == 0
	}
	previous := p.tokens[p.next-1].kind
	return previous == js.SemicolonToken || previous == js.CloseBraceToken
}

func (p *modulePass) peek() lexeme {
	if p.next < len(p.tokens) && p.failure == nil {
		return p.tokens[p.next]
	}
	return lexeme{offset: len(p.source)}
}

func (p *modulePass) take() lexeme {
	token := p.peek()
	if token.kind != js.ErrorToken {
		p.next++
	}
	return token
}

func (p *modulePass) accept(text string) bool {
	found := p.peek().text == text
	if found {
		p.next++
	}
	return found
}

func (p *modulePass) expect(text string) { p.require(p.peek().text == text) }

// require takes the next token, which has to be as the caller has checked.
func (p *modulePass) require(ok bool) lexeme {
	token := p.take()
	if !ok && p.failure == nil {
		p.failure = &Error{Message: unexpected(token), offset: token.offset}
	}
	return token
}

func (p *modulePass) replace(from, to int, text string) {
	p.result.WriteString(p.source[p.copied:from])
	p.result.WriteString(text)
	p.copied = to
}

// erase puts an empty statement in the place of the tokens taken since the first.
func (p *modulePass) erase(first lexeme) {
	end := p.tokens[p.next-1].end()
	blank := []byte(p.source[first.offset:end])
	for i, b := range blank {
		if b != '\n' && b != '\r' {
			blank[i] = ' '
		}
	}
	blank[0] = ';'
	p.replace(first.offset, end, string(blank))
}

func (p *modulePass) importDeclaration(keyword lexeme) {
	var names []ImportedName
	if p.peek().kind != js.StringToken {
		names = p.importClause()
		p.expect("from")
	}
	p.from(names)
	p.endDeclaration(keyword)
}

func (p *modulePass) importClause() (names []ImportedName) {
	if js.IsIdentifier(p.peek().kind) {
		local := p.take()
		names = append(names, ImportedName{"default", local.text, local.offset})
		if !p.accept(",") {
			return names
		}
	}
	if p.accept("*") {
		p.expect("as")
		local := p.require(js.IsIdentifier(p.peek().kind))
		return append(names, ImportedName{"*", local.text, local.offset})
	}
	p.list(func(name, alias lexeme) {
		if !js.IsIdentifier(alias.kind) && p.failure == nil {
			p.failure = &Error{Message: "Unexpected reserved word", offset: alias.offset}
		}
		names = append(names, ImportedName{unquote(name), alias.text, name.offset})
	})
	return names
}

// list reads `{ a, b as c }`.
func (p *modulePass) list(item func(name, alias lexeme)) {
	p.expect("{")
	for p.failure == nil && !p.accept("}") {
		name := p.exportName()
		alias := name
		if p.accept("as") {
			alias = p.exportName()
		}
		item(name, alias)
		if p.peek().text != "}" {
			p.expect(",")
		}
	}
}

func (p *modulePass) exportName() lexeme {
	kind := p.peek().kind
	return p.require(js.IsIdentifierName(kind) || kind == js.StringToken)
}

// from reads a specifier and its attributes.
func (p *modulePass) from(names []ImportedName) {
	specifier := p.require(p.peek().kind == js.StringToken)
	p.imports = append(p.imports, Import{unquote(specifier), p.lineOf(specifier), names})
	if p.accept("with") {
		p.expect("{")
		for p.failure == nil && !p.accept("}") {
			p.require(p.peek().depth > 0)
		}
	}
}

func (p *modulePass) lineOf(token lexeme) int {
	p.lines += strings.Count(p.source[p.counted:token.offset], "\n")
	p.counted = token.offset
	return p.lines + 1
}

func (p *modulePass) endDeclaration(keyword lexeme) {
	if next := p.peek(); !next.afterLine && next.kind != js.ErrorToken {
		p.expect(";")
	}
	p.erase(keyword)
}

func (p *modulePass) exportDeclaration(keyword lexeme) {
	switch next := p.peek(); next.kind {
	case js.VarToken, js.LetToken, js.ConstToken, js.FunctionToken, js.ClassToken, js.AsyncToken:
		p.erase(keyword)
	case js.DefaultToken:
		p.take()
		p.erase(keyword)
		p.exportDefault()
	case js.MulToken:
		p.take()
		if p.accept("as") {
			p.exportName()
		}
		p.expect("from")
		p.from(nil)
		p.endDeclaration(keyword)
	default:
		p.exportList()
		p.endDeclaration(keyword)
	}
}

func (p *modulePass) exportList() {
	var locals []lexeme
	var names []ImportedName
	p.list(func(name, _ lexeme) {
		locals = append(locals, name)
		names = append(names, ImportedName{Exported: unquote(name), Offset: name.offset})
	})
	if p.accept("from") {
		p.from(names)
	} else {
		p.exports = append(p.exports, locals...)
	}
}

// exportDefault names an anonymous declaration, and keeps an expression from being read as anything else.
func (p *modulePass) exportDefault() {
	start := p.next
	first := p.peek()
	p.accept("async")
	if !p.accept("function") && !p.accept("class") {
		p.next = start
		p.replace(first.offset, first.offset, "0,")
		return
	}
	p.accept("*")
	if name := p.peek(); !js.IsIdentifier(name.kind) {
		p.replace(name.offset, name.offset, " "+ImportKeyword+"_default ")
	}
}

func unquote(token lexeme) string {
	if token.kind == js.StringToken {
		return token.text[1 : len(token.text)-1]
	}
	return token.text
}
