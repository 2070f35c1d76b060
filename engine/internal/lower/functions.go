package lower

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"

	"loopquiz/engine/internal/syntax"
)

// An async function is lowered where it stands to a marked generator function, which leaves its parameters, this,
// super and strictness to goja. Before the program can get at it, the Async helper puts a driver in its place.

// functionLike lowers functions and the nodes that define or name them. It returns nil for other nodes.
func (l *lowerer) functionLike(node ast.Node) ast.Node {
	switch n := node.(type) {
	case *ast.FunctionLiteral, *ast.ArrowFunctionLiteral:
		return l.value("", n.(ast.Expression))
	case *ast.FunctionDeclaration:
		l.plainFunction("", n.Function)
	case *ast.ObjectLiteral:
		return l.object(n)
	case *ast.ClassLiteral:
		l.class(n)
	default:
		return nil
	}
	return node
}

// value lowers an expression, or nil, that takes that name if it is an anonymous function.
func (l *lowerer) value(name unistring.String, value ast.Expression) ast.Expression {
	switch n := value.(type) {
	case nil:
		return nil
	case *ast.FunctionLiteral:
		return l.functionExpression(name, n)
	case *ast.ArrowFunctionLiteral:
		if n.Async {
			return l.asyncArrow(name, arrowAsFunction(n))
		}
		l.arrow(name, n)
		return n
	}
	return l.expression(value)
}

func (l *lowerer) within(inner scope, node ast.Node) {
	outer := l.scope
	l.scope = inner
	l.children(node)
	l.scope = outer
}

// function lowers a function that has its own this, and reports whether it was async.
func (l *lowerer) function(f *ast.FunctionLiteral) bool { return l.functionWith(nil, f) }

func (l *lowerer) functionWith(outer *outerUses, f *ast.FunctionLiteral) bool {
	mark := AsyncMark
	if f.Async && f.Generator {
		mark = AsyncGeneratorMark
		if end := at(f.Body.RightBrace); l.AwaitsEnd {
			f.Body.List = append(f.Body.List, end.returns(&ast.UnaryExpression{Operator: token.VOID, Idx: f.Body.RightBrace, Operand: end.number(0)}))
		}
	}
	l.within(scope{asyncGenerator: f.Async && f.Generator, outer: outer}, f)
	if !f.Async {
		return false
	}
	f.Async, f.Generator, f.Source = false, true, mark+f.Source
	return true
}

func (l *lowerer) functionExpression(name unistring.String, f *ast.FunctionLiteral) ast.Expression {
	here := at(f.Function)
	switch {
	case !f.Async:
		l.plainFunction(name, f)
		return f
	case f.Name == nil:
		l.function(f)
		return here.help(Async, here.named(name, ast.PropertyKindValue, f))
	}
	l.ownNames = append(l.ownNames, f.Name.Name)
	l.function(f)
	l.ownNames = l.ownNames[:len(l.ownNames)-1]
	return here.help(Async, f)
}

// plainFunction is function for one that can call itself by its own name, or else by the one given.
func (l *lowerer) plainFunction(name unistring.String, f *ast.FunctionLiteral) {
	if f.Name != nil {
		name = f.Name.Name
	}
	overflows := !f.Async && !f.Generator && recursesForEver(name, f.Body)
	l.function(f)
	if overflows {
		f.Body.List = slices.Insert(f.Body.List, 0, statement(at(f.Function).help(Recurse)))
	}
}

func (l *lowerer) arrow(name unistring.String, n *ast.ArrowFunctionLiteral) {
	overflows := recursesForEver(name, n.Body)
	l.within(scope{outer: l.scope.outer}, n)
	if overflows {
		here := at(n.Start)
		n.Body = here.block(append([]ast.Statement{statement(here.help(Recurse))}, blockOf(n.Body).List...)...)
	}
}

func blockOf(body ast.ConciseBody) *ast.BlockStatement {
	if concise, ok := body.(*ast.ExpressionBody); ok {
		here := at(concise.Idx0())
		return here.block(here.returns(concise.Expression))
	}
	return body.(*ast.BlockStatement)
}

// statements lowers a list, and starts it by wrapping the async functions that it declares.
func (l *lowerer) statements(list []ast.Statement) []ast.Statement {
	wraps := hoisted(list)
	for i, s := range list {
		list[i] = l.node(s).(ast.Statement)
	}
	return afterDirectives(list, wraps)
}

// switchStatement wraps in each clause, since they share a scope and any may be the first to run.
func (l *lowerer) switchStatement(n *ast.SwitchStatement) {
	var wraps []ast.Statement
	for _, clause := range n.Body {
		wraps = append(wraps, hoisted(clause.Consequent)...)
	}
	l.children(n)
	if len(wraps) == 0 {
		return
	}
	if len(wraps)*len(n.Body) > syntax.MaxDepth {
		l.refuse(n, "switch { async function }")
		return
	}
	for _, clause := range n.Body {
		clause.Consequent = slices.Concat(wraps, clause.Consequent)
	}
}

func hoisted(list []ast.Statement) (wraps []ast.Statement) {
	for _, s := range list {
		if declaration, ok := s.(*ast.FunctionDeclaration); ok && declaration.Function.Async {
			name := declaration.Function.Name
			wraps = append(wraps, statement(assign(name, at(name.Idx).help(Async, name))))
		}
	}
	return wraps
}

func afterDirectives(list, inserted []ast.Statement) []ast.Statement {
	return slices.Insert(list, syntax.CountDirectives(list), inserted...)
}

func (l *lowerer) object(n *ast.ObjectLiteral) ast.Expression {
	hasAsync := false
	for i, property := range n.Value {
		keyed, ok := property.(*ast.PropertyKeyed)
		if !ok {
			n.Value[i] = l.property(property)
			continue
		}
		name := keyName(keyed.Key, keyed.Computed)
		keyed.Key = l.expression(keyed.Key)
		// goja has to see a method, and a function that takes its name from a computed key.
		if f, ok := keyed.Value.(*ast.FunctionLiteral); ok && (keyed.Kind != ast.PropertyKindValue || keyed.Computed && f.Name == nil) {
			hasAsync = l.function(f) || hasAsync
		} else {
			keyed.Value = l.value(name, keyed.Value)
		}
	}
	if hasAsync {
		return at(n.LeftBrace).help(AsyncMethods, n)
	}
	return n
}

func (l *lowerer) property(property ast.Property) ast.Property {
	switch p := property.(type) {
	case *ast.SpreadElement:
		p.Expression = l.expression(p.Expression)
	case *ast.PropertyShort:
		if value := l.expression(&p.Name); value != ast.Expression(&p.Name) {
			return &ast.PropertyKeyed{Key: at(p.Name.Idx).text(p.Name.Name), Kind: ast.PropertyKindValue, Value: value}
		}
	}
	return property
}

// keyName is the name that a key gives to an anonymous function, if the text shows it.
func keyName(key ast.Expression, computed bool) unistring.String {
	switch key := key.(type) {
	case *ast.StringLiteral:
		if !computed && key.Value.String() == syntax.ImportKeyword {
			key.Value = "import" // a method, which the module pass took for a call
		}
		return key.Value
	case *ast.NumberLiteral:
		return unistring.String(key.Literal)
	case *ast.PrivateIdentifier:
		return unistring.NewFromString("#" + key.Name.String())
	}
	return ""
}

func (l *lowerer) class(n *ast.ClassLiteral) {
	n.SuperClass = l.value("", n.SuperClass)
	hasAsync := false
	for _, element := range n.Body {
		switch e := element.(type) {
		case *ast.MethodDefinition:
			hasAsync = l.method(e) || hasAsync
		case *ast.FieldDefinition:
			name := keyName(e.Key, e.Computed)
			e.Key = l.expression(e.Key)
			outer := l.scope
			l.scope = scope{}
			e.Initializer = l.value(name, e.Initializer)
			l.scope = outer
		default:
			l.within(scope{}, e)
		}
	}
	if hasAsync {
		here := at(n.Class)
		class := &ast.ThisExpression{Idx: n.Class}
		wrap := here.block(statement(here.help(AsyncMethods, class)), statement(here.help(AsyncMethods, here.member(class, "prototype"))))
		n.Body = slices.Insert(n.Body, 0, ast.ClassElement(&ast.ClassStaticBlock{Static: n.Class, Block: wrap}))
	}
}

// method reports whether it left a function for AsyncMethods.
func (l *lowerer) method(m *ast.MethodDefinition) bool {
	name := keyName(m.Key, m.Computed)
	m.Key = l.expression(m.Key)
	if _, private := m.Key.(*ast.PrivateIdentifier); !private || !m.Body.Async {
		return l.function(m.Body)
	}
	// A private method cannot be replaced, so it calls its body as an arrow function.
	here, body := at(m.Idx), m.Body
	source := body.Source
	outer := l.scope
	l.scope = scope{}
	call := here.call(here.member(l.asyncArrow(name, body), "apply"), &ast.ThisExpression{Idx: m.Idx}, here.name("arguments"))
	l.scope = outer
	m.Body = &ast.FunctionLiteral{Function: m.Idx, ParameterList: here.parameters(), Body: here.block(here.returns(call)), Source: source}
	return false
}
