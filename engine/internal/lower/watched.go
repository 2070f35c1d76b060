package lower

import (
	"math/big"
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"

	"loopquiz/engine/internal/syntax"
	"loopquiz/engine/internal/wording"
)

// goja's errors leave out things that V8's name, so lowered code tells the engine what it is about to try.

// watched lowers the nodes whose errors or values the engine has to see, and passes through all others.
func (l *lowerer) watched(node ast.Node) ast.Node {
	switch n := node.(type) {
	case *ast.Identifier:
		l.tree.Words[n.Name.String()] = true // it may be written with escapes
		l.NamesAwait = l.NamesAwait || n.Name == "await"
		if n.Name == "eval" {
			return at(n.Idx).help(EvalValue, n)
		}
		if slices.Contains(l.ownNames, n.Name) {
			return at(n.Idx).help(Async, n)
		}
	case *ast.NumberLiteral:
		if _, isBig := n.Value.(*big.Int); isBig {
			l.tree.Words["BigInt"] = true
		}
	case *ast.DotExpression:
		return l.dot(n)
	case *ast.BracketExpression:
		l.element(n)
	case *ast.CallExpression:
		return l.call(n)
	case *ast.UnaryExpression:
		l.unary(n)
	case *ast.SpreadElement:
		n.Expression = l.iterated(n.Expression, wording.Spread)
	case *ast.ArrayLiteral:
		l.array(n)
	case *ast.BinaryExpression:
		if l.children(n); n.Operator == token.IN {
			n.Left = l.key(n.Left)
		}
	case *ast.TemplateLiteral:
		l.children(n)
		n.Tag = l.readFirst(n.Tag)
	case *ast.WithStatement:
		l.withs++
		l.children(n)
		l.withs--
	case *ast.CatchStatement:
		l.catch(n)
	default:
		l.children(n)
	}
	return node
}

func isImport(expression ast.Expression) bool {
	name, ok := expression.(*ast.Identifier)
	return ok && name.Name.String() == syntax.ImportKeyword
}

func (l *lowerer) dot(n *ast.DotExpression) ast.Expression {
	if isImport(n.Left) {
		if n.Identifier.Name != "meta" {
			l.refuse(n, "import."+n.Identifier.Name.String())
		}
		return at(n.Idx0()).help(ImportMeta)
	}
	l.tree.Words[n.Identifier.Name.String()] = true
	n.Left = l.base(n, n.Left, at(n.Identifier.Idx).text(n.Identifier.Name))
	return n
}

// base lowers the object of a member expression. The key is nil unless it can be evaluated twice.
func (l *lowerer) base(member ast.Node, base, key ast.Expression) ast.Expression {
	certain, chained := isNeverNullish(base), inOptionalChain(base)
	base = l.expression(base)
	if l.Library || certain {
		return base
	}
	here := at(member.Idx1() - 1)
	if l.mayReadStack(member, key) {
		optional, ok := base.(*ast.Optional)
		switch {
		case !chained:
			base = here.help(ReadStack, base)
		case ok && !inOptionalChain(optional.Expression):
			optional.Expression = here.help(ReadStack, optional.Expression)
		case keyName(key, true) == "stack":
			l.refuse(member, "error.stack")
		}
	}
	if chained {
		return base
	}
	first, args := base, []ast.Expression{base, here.number(int(wording.Read)), here.text("")}
	if _, ok := base.(*ast.Identifier); !ok {
		first, args[0] = assign(here.name(scratch), base), here.name(scratch)
	}
	if l.targets[member] {
		args[1] = here.number(int(wording.Written))
	}
	if key != nil {
		args = append(args, key)
	}
	return &ast.BinaryExpression{Operator: token.COALESCE, Left: first, Right: here.help(Attempt, args...)}
}

func (l *lowerer) mayReadStack(member ast.Node, key ast.Expression) bool {
	if !l.tree.Words["stack"] || l.targets[member] || l.harmless[member] {
		return false
	}
	name := keyName(key, true)
	return name == "stack" || name == ""
}

func (l *lowerer) element(n *ast.BracketExpression) {
	if call, ok := n.Left.(*ast.CallExpression); ok && keyName(n.Member, true) == "0" {
		l.excuseFirstLine(call)
	}
	n.Member = l.expression(n.Member)
	switch n.Member.(type) {
	case *ast.Identifier, *ast.StringLiteral, *ast.NumberLiteral:
		n.Left = l.base(n, n.Left, n.Member)
	default:
		n.Left = l.base(n, n.Left, nil)
	}
	n.Member = l.key(n.Member)
}

// key shows the engine a lowered key that the text does not spell, unless it turns out to be a number.
func (l *lowerer) key(key ast.Expression) ast.Expression {
	switch n := key.(type) {
	case *ast.StringLiteral:
		l.tree.Words[n.Value.String()] = true
		return key
	case *ast.NumberLiteral, *ast.PrivateIdentifier:
		return key
	}
	if l.Library {
		return key
	}
	here := at(key.Idx0())
	kept := here.name(scratch)
	return here.unlessNumber(assign(kept, key), kept, Key, &ast.BooleanLiteral{Idx: key.Idx0(), Value: l.tree.Words["stack"]})
}

// listed guards a lowered expression whose properties are about to be listed.
func (l *lowerer) listed(object ast.Expression) ast.Expression {
	if _, spread := object.(*ast.SpreadElement); spread || l.Library {
		return object
	}
	here := at(object.Idx0())
	return here.help(Listed, object, here.quote(object))
}

// excuseFirstLine allows stack.split('\n')[0], which has no frame in it.
func (l *lowerer) excuseFirstLine(call *ast.CallExpression) {
	split, ok := call.Callee.(*ast.DotExpression)
	if ok && split.Identifier.Name == "split" && len(call.ArgumentList) > 0 && keyName(call.ArgumentList[0], true) == "\n" {
		l.harmless[split.Left] = true
	}
}

// isNeverNullish picks out the commonest objects, to save work.
func isNeverNullish(base ast.Expression) bool {
	switch n := base.(type) {
	case *ast.Identifier:
		return n.Name == Helpers || n.Name == "console" || n.Name == "Promise" || n.Name == "process" || n.Name == "Math" || n.Name == "Date"
	case *ast.SuperExpression, *ast.ArrayLiteral, *ast.ObjectLiteral, *ast.StringLiteral, *ast.NumberLiteral,
		*ast.RegExpLiteral, *ast.FunctionLiteral, *ast.ArrowFunctionLiteral, *ast.ClassLiteral:
		return true
	}
	return false
}

// inOptionalChain reports whether a ?. can skip what follows the expression.
func inOptionalChain(expression ast.Expression) bool {
	for {
		switch n := expression.(type) {
		case *ast.Optional:
			return true
		case *ast.DotExpression:
			expression = n.Left
		case *ast.PrivateDotExpression:
			expression = n.Left
		case *ast.BracketExpression:
			expression = n.Left
		case *ast.CallExpression:
			expression = n.Callee
		default:
			return false
		}
	}
}

func (l *lowerer) call(n *ast.CallExpression) ast.Expression {
	here := at(n.LeftParenthesis)
	if isImport(n.Callee) {
		n.Callee = here.helper(Import)
	} else if name, ok := n.Callee.(*ast.Identifier); ok && name.Name == "eval" {
		l.directEval(n)
		return n
	}
	l.watchStacks(n)
	l.children(n)
	if len(n.ArgumentList) > 0 {
		n.Callee = l.readFirst(n.Callee)
	}
	return n
}

// readFirst keeps goja from evaluating the arguments of a call before it finds that the function is not defined.
func (l *lowerer) readFirst(callee ast.Expression) ast.Expression {
	if name, ok := callee.(*ast.Identifier); ok && l.withs == 0 {
		return &ast.SequenceExpression{Sequence: []ast.Expression{at(name.Idx).number(0), name}}
	}
	return callee
}

func (l *lowerer) directEval(n *ast.CallExpression) {
	l.DirectEval = true
	if l.scope.outer != nil {
		l.refuse(n, "async () => eval()")
	}
	for i, argument := range n.ArgumentList {
		n.ArgumentList[i] = l.expression(argument)
	}
	if len(n.ArgumentList) > 0 {
		n.ArgumentList = []ast.Expression{at(n.LeftParenthesis).help(DirectEval, n.ArgumentList...)}
	}
}

// watchStacks lets console.error and the like have stacks, since what they print is not output, and guards the
// calls that list the hidden properties of an error.
func (l *lowerer) watchStacks(n *ast.CallExpression) {
	callee, ok := n.Callee.(*ast.DotExpression)
	if !ok || l.Library || len(n.ArgumentList) == 0 {
		return
	}
	switch callee.Identifier.Name {
	case "keys", "values", "entries":
		n.ArgumentList[0] = l.listed(n.ArgumentList[0])
	case "getOwnPropertyNames", "getOwnPropertyDescriptors", "ownKeys":
		n.ArgumentList[0] = l.listed(n.ArgumentList[0])
		if _, spread := n.ArgumentList[0].(*ast.SpreadElement); !spread {
			n.ArgumentList[0] = at(n.LeftParenthesis).help(ReadStack, n.ArgumentList[0])
		}
	case "error", "warn", "write":
		if stream := wording.Expression(callee.Left); l.tree.Words["stack"] && !l.harmless[n] && (stream == "console" || stream == "process.stderr") {
			syntax.Inspect(n, l.excuse)
		}
	}
}

func (l *lowerer) excuse(node ast.Node) bool {
	switch node.(type) {
	case *ast.FunctionLiteral, *ast.ArrowFunctionLiteral, *ast.AssignExpression:
		return false
	}
	l.harmless[node] = true
	return true
}

func (l *lowerer) unary(n *ast.UnaryExpression) {
	if n.Operator == token.TYPEOF || n.Operator == token.NOT || n.Operator == token.DELETE {
		l.harmless[n.Operand] = true
	}
	if _, ok := n.Operand.(*ast.Identifier); !ok {
		l.children(n)
	}
}

func (l *lowerer) array(n *ast.ArrayLiteral) {
	for i, element := range n.Value {
		if spread, ok := element.(*ast.SpreadElement); ok {
			spread.Expression = l.iterated(spread.Expression, wording.Looped)
		} else {
			n.Value[i] = l.value("", element)
		}
	}
}

func (l *lowerer) catch(n *ast.CatchStatement) {
	here := at(n.Catch)
	l.target(n.Parameter)
	l.node(n.Body)
	thrown := here.name("%error")
	switch parameter := n.Parameter.(type) {
	case ast.Pattern:
		n.Parameter, n.Body = thrown, here.block(here.declare(token.LET, parameter, here.help(Caught, thrown)), n.Body)
	case nil:
		n.Body.List = slices.Insert(n.Body.List, 0, statement(here.help(Caught)))
	default:
		n.Body.List = slices.Insert(n.Body.List, 0, statement(here.help(Caught, parameter)))
	}
}
