package syntax

import (
	"strings"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/go-sourcemap/sourcemap"
	"github.com/tdewolff/parse/v2/js"
)

// JavaScript gives a text without its types, if it is TypeScript by name or can be nothing else, and otherwise as it is.
func JavaScript(text string, typeScript bool) string {
	if !typeScript && !isTypeScript(text) {
		return text
	}
	if stripped, err := StripTypes(text); err == nil {
		return stripped
	}
	return text
}

// isTypeScript reports whether a text is TypeScript and no JavaScript of any version.
func isTypeScript(text string) bool {
	if _, err := Parse("", text, Module, Newest()); err == nil || err.Problem != Invalid || strings.HasPrefix(err.Message, "Export ") {
		return false
	}
	parses := func(loader api.Loader) bool {
		return len(api.Transform(text, api.TransformOptions{Loader: loader, LogLevel: api.LogLevelSilent}).Errors) == 0
	}
	return parses(api.LoaderTS) && !parses(api.LoaderJS)
}

// StripTypes turns TypeScript into JavaScript, with each statement on the line that it came from.
func StripTypes(text string) (string, *Error) {
	tokens := scan(text)
	if err := checkBrackets(tokens); err != nil {
		return "", (&Tree{text: text}).place(err)
	}
	result := api.Transform(text, api.TransformOptions{
		Loader: api.LoaderTS, Sourcemap: api.SourceMapExternal, SourcesContent: api.SourcesContentExclude,
		Charset: api.CharsetASCII, LegalComments: api.LegalCommentsNone, LogLevel: api.LogLevelSilent,
	})
	if len(result.Errors) > 0 {
		err := &Error{Message: result.Errors[0].Text}
		if at := result.Errors[0].Location; at != nil {
			err.Line, err.Column = at.Line, len([]rune(at.LineText[:min(at.Column, len(at.LineText))]))+1
		}
		return "", err
	}
	origins, err := sourcemap.Parse("", result.Map)
	if err != nil { // a text with nothing but types has no mappings
		return string(result.Code), nil
	}
	written := map[string]bool{}
	for _, token := range tokens {
		written[token.text] = true
	}
	return restoreLines(string(result.Code), origins, written), nil
}

// originalName takes off the number that esbuild adds to a variable that hides another.
func originalName(token lexeme, written map[string]bool) string {
	for name := token.text; token.kind == js.IdentifierToken; name = name[:len(name)-1] {
		if written[name] {
			return name
		}
		if last := name[len(name)-1]; last < '0' || last > '9' {
			break
		}
	}
	return token.text
}

// withoutHoisting drops the "var f = f2;" by which esbuild lets a function out of its block. TypeScript keeps it in,
// and with f2's own name back the two declarations would clash.
func withoutHoisting(tokens []lexeme, written map[string]bool) (kept []lexeme) {
	copies := func(at int) bool {
		return at+3 < len(tokens) && tokens[at+1].kind == js.EqToken &&
			tokens[at+2].text != tokens[at].text && originalName(tokens[at+2], written) == tokens[at].text
	}
	for i := 0; i < len(tokens); i++ {
		end := i
		for tokens[i].kind == js.VarToken && tokens[end].kind != js.SemicolonToken && copies(end+1) {
			end += 4
		}
		if end > i && tokens[end].kind == js.SemicolonToken {
			i = end
		} else {
			kept = append(kept, tokens[i])
		}
	}
	return kept
}

// restoreLines lays printed code out again. Its statements all end in semicolons, so any lines can be joined.
func restoreLines(code string, origins *sourcemap.Consumer, written map[string]bool) string {
	var out strings.Builder
	var previous lexeme
	line, printedLine, lineStart, counted := 1, 1, 0, 0
	for _, token := range withoutHoisting(scan(code), written) {
		passed := code[counted:token.offset]
		if last := strings.LastIndexByte(passed, '\n'); last >= 0 {
			printedLine, lineStart = printedLine+strings.Count(passed, "\n"), counted+last+1
		}
		counted = token.offset
		_, _, wanted, _, found := origins.Source(printedLine, token.offset-lineStart)
		switch {
		case found && wanted > line && mayBreak(previous.kind, token.kind):
			out.WriteString(strings.Repeat("\n", wanted-line))
			line = wanted
		case token.offset > previous.end():
			out.WriteByte(' ')
		}
		out.WriteString(originalName(token, written))
		line += strings.Count(token.text, "\n")
		previous = token
	}
	return out.String()
}

// mayBreak is false where ECMA-262 says "no LineTerminator here".
func mayBreak(before, after js.TokenType) bool {
	switch before {
	case js.ReturnToken, js.ThrowToken, js.YieldToken, js.BreakToken, js.ContinueToken, js.AsyncToken:
		return false
	}
	return after != js.ArrowToken && (after != js.IncrToken && after != js.DecrToken || before == js.SemicolonToken || before == js.OpenBraceToken)
}

// checkBrackets keeps a parser that recurses from a text that is nested too deeply.
func checkBrackets(tokens []lexeme) *Error {
	for _, token := range tokens {
		if token.depth > MaxBrackets {
			return &Error{Problem: TooDeep, offset: token.offset}
		}
	}
	return nil
}
