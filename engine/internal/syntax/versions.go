package syntax

import (
	"slices"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/tdewolff/parse/v2/js"
)

// checkTokens rejects the tokens that came after the tree's version, and brackets that are too deep.
func (t *Tree) checkTokens() *Error {
	if err := checkBrackets(t.tokens); err != nil {
		return err
	}
	for i, token := range t.tokens {
		if known, message := t.knows(t.token(i-1), token); !known {
			return &Error{Message: t.dated(message, token), offset: token.offset}
		}
		if token.kind != js.RegExpToken {
			continue
		}
		if flag := strings.IndexAny(regexpFlags(token), "dv"); flag >= 0 {
			return &Error{Problem: Unmodelled, Message: "RegExp /" + regexpFlags(token)[flag:flag+1], offset: token.offset}
		}
	}
	return nil
}

// knows reports whether the tree's runtime knows a token, and what one that does not says.
func (t *Tree) knows(previous, token lexeme) (known bool, message string) {
	switch kind := token.kind; {
	case kind == js.OptChainToken:
		return t.ES2022, "Unexpected token '.'"
	case kind == js.NullishToken, kind == js.NullishEqToken:
		return t.ES2022, "Unexpected token '?'"
	case kind == js.AndEqToken, kind == js.OrEqToken:
		return t.ES2022, "Unexpected token '='"
	case kind == js.PrivateIdentifierToken, js.IsNumeric(kind) && strings.Contains(token.text, "_"):
		return t.ES2022, illegalToken
	case js.IsNumeric(kind) && strings.HasSuffix(token.text, "n"):
		return t.ES2018, illegalToken
	case kind == js.OpenBraceToken && previous.kind == js.CatchToken:
		return t.ES2018, "Unexpected token '{'"
	case kind == js.AwaitToken && previous.kind == js.ForToken:
		return t.ES2018, "Unexpected reserved word"
	case kind == js.RegExpToken && strings.ContainsAny(regexpFlags(token), "dv"):
		return t.ES2022, "Invalid regular expression flags"
	case kind == js.RegExpToken && hasNamedGroup(token.text):
		return t.ES2018, invalidPattern(token, "Invalid group")
	case kind == js.RegExpToken && strings.Contains(token.text, `\p{`) && strings.Contains(regexpFlags(token), "u"):
		return t.ES2018, invalidPattern(token, "Invalid escape")
	}
	return true, ""
}

func regexpFlags(token lexeme) string { return token.text[strings.LastIndexByte(token.text, '/')+1:] }

func hasNamedGroup(pattern string) bool {
	return strings.Contains(strings.NewReplacer(`\\`, "", `\(`, "", "(?<=", "", "(?<!", "").Replace(pattern), "(?<")
}

// checker looks for what only the tree shows.
type checker struct {
	*Tree
	depth   int
	failure *Error
}

func (t *Tree) checkTree(exports []lexeme) *Error {
	c := checker{Tree: t}
	var check func(ast.Node) ast.Node
	check = func(node ast.Node) ast.Node {
		if c.depth++; c.depth > MaxDepth && c.failure == nil {
			c.failure = &Error{Problem: TooDeep, offset: t.offset(node.Idx0())}
		}
		if c.failure == nil {
			c.checkVersion(node)
			Rewrite(node, check)
		}
		c.depth--
		return node
	}
	check(t.Program)
	if t.Goal == Module && c.failure == nil {
		c.checkModule(exports)
	}
	if t.Goal == Console && c.failure == nil {
		c.checkTopLevel(t.Wrapper.Body, false)
	}
	return c.failure
}

func (c *checker) fail(at file.Idx, message string) {
	if c.failure == nil {
		c.failure = &Error{Message: c.dated(message, lexeme{}), offset: c.offset(at)}
	}
}

func (c *checker) refuse(at file.Idx, what string) {
	if c.failure == nil {
		c.failure = c.Refusal(at, what)
	}
}

func (c *checker) checkVersion(node ast.Node) {
	switch n := node.(type) {
	case *ast.ArrowFunctionLiteral:
		c.checkRest(n.ParameterList, n.Body)
	case *ast.FunctionLiteral:
		c.checkRest(n.ParameterList, n.Body)
		if n.Async && n.Generator && !c.ES2018 {
			c.fail(n.Function+file.Idx(strings.IndexByte(n.Source, '*')), "Unexpected token '*'")
		}
	case *ast.FieldDefinition:
		if !c.ES2022 {
			next := c.token(c.tokenAt(c.offset(n.Key.Idx0())) + 1)
			c.fail(c.Index(next.offset), unexpected(next))
		}
	case *ast.Identifier:
		if c.Goal == Module && n.Name == "await" {
			c.fail(n.Idx, "Unexpected reserved word")
		}
		if !c.ES2018 && n.Name.String() == ImportKeyword {
			c.fail(n.Idx, "Unexpected token 'import'")
		}
	case *ast.NewExpression:
		if !c.ES2022 && hasCause(n) {
			c.refuse(n.New, "new Error(message, { cause })")
		}
	case *ast.ClassStaticBlock:
		if !c.ES2022 {
			c.fail(n.Block.LeftBrace, "Unexpected token '{'")
		}
	}
}

// hasCause finds an option that old versions ignore and goja does not.
func hasCause(n *ast.NewExpression) bool {
	class, _ := n.Callee.(*ast.Identifier)
	if class == nil || !strings.HasSuffix(class.Name.String(), "Error") || len(n.ArgumentList) < 2 {
		return false
	}
	options, _ := n.ArgumentList[1].(*ast.ObjectLiteral)
	return options != nil && slices.ContainsFunc(options.Value, func(property ast.Property) bool {
		switch p := property.(type) {
		case *ast.PropertyShort:
			return p.Name.Name == "cause"
		case *ast.PropertyKeyed:
			key, _ := p.Key.(*ast.StringLiteral)
			return key != nil && key.Value == "cause"
		}
		return false
	})
}
