//go:build real

package realrun

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"loopquiz/engine"
)

const valuePrelude = `class Point { constructor(x) { this.x = x; } }
class Stack extends Array {}
class Cache extends Map {}
class HttpError extends Error {}
class Named extends TypeError { constructor(m) { super(m); this.name = 'Named'; } }
class Oops extends Error {}
class Tagged { get [Symbol.toStringTag]() { return 'tag'; } }
function Old() { this.a = 1; }
Date.prototype.toString = function () { return isNaN(this) ? 'Invalid Date' : 'no time zone'; };
const add = Object.assign;
const loop = (o) => add(o, { self: o, inner: { o } });
const caused = (value) => Object.defineProperty(new Error('outer'), 'cause', { value });
const handled = (p) => (p.catch(() => {}), p);
const custom = (r) => ({ [require('util').inspect.custom]() { return r; } });
`

// In these, V is any value, S a simple one, K a key, N a count, and what stands between « and » is repeated.
var (
	simpleValues = strings.Split(`0|1|-0|42|-7|1.5|1e21|123456789|NaN|-Infinity|true|false|null|undefined|Symbol('s')|Symbol()|''|'a'|`+
		`'hello world'|"it's"|'"q" it\'s'|'a\\b'|'two\nlines'|'\t\x01\x7f'|'微任务'|'😀é'|'50%'|'x'.repeat(N)|'some words\n'.repeat(N % 12)|`+
		`[]|{}|() => {}|function named() {}|async function load() {}|(0, async () => {})|function* count() {}|Point|Cache|class {}|Math.max|`+
		`new Old()|new Tagged()|/a+\/b/gi|new Date(86400000)|new Date(NaN)|new Number(-0)|new String('ab')|new Boolean(false)|Object(Symbol('b'))|`+
		`new Map()|new Set()|new WeakMap()|new WeakSet()|new Promise(() => {})|Object.create(null)|(function* () {})()|[][Symbol.iterator]()|`+
		`new Error('boom')|new RangeError()|new HttpError('404')|new Named('n')|new Oops('a\nb')|Buffer.from('hi')|Buffer.alloc(N)|`+
		`new Array(N)|new Uint8Array(N)|new Float64Array([0.5, -0])|new ArrayBuffer(3)|Point.prototype|Math|custom('mine\nalone')`, "|")
	compoundValues = strings.Split(`[«V,»]|[«V,»]|[«S,»«S,»«S,»]|[«V,,»]|{«K: V,»}|{«K: V,»}|{«K: V,»}|{«K: S,»«K: S,»}|`+
		`Array.from({ length: N }, (_, i) => i * N)|Array.from({ length: N }, (_, i) => 'ab'.repeat(i % 5))|Array(N).fill(S)|`+
		`new Map([«[S, V],»])|new Set([«V,»])|new Cache([[1, V]])|Stack.from([«S,»])|new Point(V)|Promise.resolve(V)|`+
		`handled(Promise.reject(V))|add([«S,»], { k: V })|add(function f() {}, { k: V })|add(Object.create(null), {«K: V,»})|`+
		`add(new Error('e'), { code: V })|caused(V)|add(new Date(0), { k: S })|add(/x/, { k: S })|`+
		`loop({ k: V })|loop([S])|{ get a() {}, set b(v) {}, get c() {}, set c(v) {}, d: V }|(function () { return arguments; })(«S,»)|custom(V)`, "|")
	keyForms   = strings.Split(`a|b|id|name|total_2|$|aRatherLongPropertyName|'with space'|'it\'s'|7|'键'|[Symbol('k')]|''`, "|")
	printForms = strings.Split(`log(V)|log(V)|log(V)|log(V)|log('text', «V,»)|log(«S,»)|log('%s and %O', V, V)|log('%j %c%% %x %s', [N, 'a'], S)|`+
		`log('%d %i %f', N / 7, '-N.5px', 'N.25e1', S)|log('%o', {«K: [N, {}],»})|dir(V, { depth: N % 5 })|dir(V, { depth: null, breakLength: N })|`+
		`table([«{ a: N, K: 'x' },»N])|table(new Map([«[N, [N, N]],»]))|group(S); console.log(V); console.groupEnd()`, "|")

	valueHole  = regexp.MustCompile(`\b[VSKN]\b`)
	repetition = regexp.MustCompile(`«[^»]*»`)
)

func fillValues(random *rand.Rand, text string, depth int) string {
	pick := func(forms []string) string { return fillValues(random, forms[random.IntN(len(forms))], depth-1) }
	text = repetition.ReplaceAllStringFunc(text, func(part string) string {
		return strings.Repeat(strings.Trim(part, "«»"), 1+random.IntN(4))
	})
	return valueHole.ReplaceAllStringFunc(text, func(hole string) string {
		switch {
		case hole == "K":
			return pick(keyForms)
		case hole == "N":
			return strconv.Itoa(random.IntN([]int{10, 40, 130}[random.IntN(3)]))
		case hole == "V" && depth > 0 && random.IntN(5) < depth:
			return pick(compoundValues)
		}
		return pick(simpleValues)
	})
}

// TestRealValues compares what console prints for random values, five of them for each of LOOPQUIZ_PROGRAMS.
func TestRealValues(t *testing.T) {
	const separator, perProgram = "\f", 500
	count, seed := 5*setting(t, "LOOPQUIZ_PROGRAMS", 400), setting(t, "LOOPQUIZ_SEED", 1)
	onEachRuntime(t, func(t *testing.T, runtime Runtime) {
		if _, isNode := runtime.(*Node); !isNode {
			t.Skip("a browser's console makes no text of objects")
		}
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		for range (count + perProgram - 1) / perProgram {
			calls := make([]string, perProgram)
			for i := range calls {
				calls[i] = "try { console." + fillValues(random, printForms[random.IntN(len(printForms))], 5) + "; } catch (e) { console.log(e.name); }\n"
			}
			source := valuePrelude + strings.Join(calls, fmt.Sprintf("console.log('%s');\n", separator))
			program := engine.Program{Name: "values.js", Source: source, Trusted: true}
			actual, err := runtime.Run(t.Context(), program, Excerpt{})
			if err != nil {
				t.Fatal(err)
			}
			result, err := new(engine.Engine).Explore(program, runtime.Identity().Model)
			if err != nil {
				t.Fatal(err)
			}
			want := strings.Split(strings.Join(actual.Lines, "\n"), separator)
			got := strings.Split(strings.Join(result.Orders[0].Lines, "\n"), separator)
			if len(want) != perProgram || len(got) != perProgram {
				t.Fatalf("of %d calls, Node made %d and the engine %d: %v", perProgram, len(want), len(got), result.Orders[0].Uncaught())
			}
			for i, call := range calls {
				if got[i] != want[i] {
					t.Errorf("%sNode prints%sand the engine%s", call, want[i], got[i])
				}
			}
		}
	})
}
