package script

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
)

// goja's built-ins are those of no version of Node. To keep a run cheap, only the ones that a program names are put right.

// member is a property of a built-in object. An empty owner is the global object.
type member struct {
	owner, name string
}

type group struct {
	owner, names string
}

const never = 1 << 20

// later lists what goja has and Node has only since some release.
var later = []struct {
	since  int
	groups []group
}{
	{10, []group{
		{"Array.prototype", "values"}, {"String.prototype", "trimStart trimEnd"}, {"Symbol", "asyncIterator"},
		{"DataView.prototype", "getBigInt64 getBigUint64 setBigInt64 setBigUint64"}, {"", "BigInt BigInt64Array BigUint64Array"},
	}},
	{11, []group{{"Array.prototype", "flat flatMap"}, {"Symbol.prototype", "description"}}},
	{22, []group{
		{"Array.prototype", "at findLast findLastIndex toReversed toSorted toSpliced with"},
		{"String.prototype", "at isWellFormed toWellFormed matchAll replaceAll"},
		{"Int8Array.prototype.__proto__", "at findLast findLastIndex toReversed toSorted with"},
		{"Iterator.prototype", "drop every filter find flatMap forEach map reduce some take toArray"},
		{"Set.prototype", "difference intersection isDisjointFrom isSubsetOf isSupersetOf symmetricDifference union"},
		{"ArrayBuffer.prototype", "detached transfer transferToFixedLength"}, {"Object", "fromEntries groupBy hasOwn"},
		{"Map", "groupBy"}, {"JSON", "isRawJSON rawJSON"}, {"Symbol", "matchAll"}, {"", "AggregateError Iterator globalThis"},
	}},
	{24, []group{
		{"DataView.prototype", "getFloat16 setFloat16"}, {"Error", "isError"}, {"Math", "f16round"}, {"RegExp", "escape"}, {"", "Float16Array"},
	}},
	{26, []group{
		{"Iterator", "concat"}, {"Map.prototype", "getOrInsert getOrInsertComputed"}, {"WeakMap.prototype", "getOrInsert getOrInsertComputed"},
		{"Uint8Array", "fromBase64 fromHex"}, {"Uint8Array.prototype", "setFromBase64 setFromHex toBase64 toHex"},
	}},
	{never, []group{{"", "GoError"}}},
}

// unmodelled lists what Node has since some release, and goja lacks or gets wrong.
var unmodelled = []struct {
	since int
	group
}{
	{0, group{"RegExp", "$1 $2 $3 $4 $5 $6 $7 $8 $9 $_ input lastMatch lastParen leftContext rightContext"}},
	{0, group{"Error", "prepareStackTrace"}},
	{22, group{"ArrayBuffer.prototype", "maxByteLength resizable resize"}},
	{22, group{"Symbol", "dispose asyncDispose"}},
	{26, group{"Iterator", "zip zipKeyed"}}, // browsers have these, and Node does not
	{26, group{"Math", "sumPrecise"}},
}

// adjustment is one change to the built-ins.
type adjustment struct {
	member
	apply func(r *Realm, owner *goja.Object, m member)
}

// adjustments lists the changes that a program with those words needs.
func adjustments(words map[string]bool, release int) []adjustment {
	var list []adjustment
	add := func(g group, apply func(*Realm, *goja.Object, member)) {
		for name := range strings.SplitSeq(g.names, " ") {
			if words[name] {
				list = append(list, adjustment{member{g.owner, name}, apply})
			}
		}
	}
	for _, s := range supplements() {
		if release >= s.since && slices.ContainsFunc(strings.Fields(s.when), func(word string) bool { return words[word] }) {
			list = append(list, s.adjustment)
		}
	}
	for _, row := range unmodelled {
		if class, _, _ := strings.Cut(row.owner, "."); words[class] && release >= row.since {
			add(row.group, (*Realm).refuseMember)
		} else if words[class] {
			add(row.group, (*Realm).removeMember)
		}
	}
	for _, row := range later {
		for _, g := range row.groups {
			if release < row.since {
				add(g, (*Realm).removeMember)
			}
		}
	}
	// Globals go last, since they lead to the other owners.
	slices.SortStableFunc(list, func(a, b adjustment) int { return min(len(b.owner), 1) - min(len(a.owner), 1) })
	return list
}

func (r *Realm) adjustBuiltins(u *unit) {
	for _, a := range u.adjustments {
		if slices.Contains(r.adjusted, a.member) {
			continue
		}
		r.adjusted = append(r.adjusted, a.member)
		if owner := r.builtin(a.owner); owner != nil {
			a.apply(r, owner, a.member)
		}
	}
}

// builtin follows a path from the global object. It is nil if the program has broken the path.
func (r *Realm) builtin(path string) *goja.Object {
	object := r.VM.GlobalObject()
	for name := range strings.SplitSeq(path, ".") {
		if name != "" && object != nil {
			object, _ = object.Get(name).(*goja.Object)
		}
	}
	return object
}

func (r *Realm) removeMember(owner *goja.Object, m member) {
	if owner.Delete(m.name) != nil {
		r.hideSymbol(owner, m.name)
	}
}

// hideSymbol replaces Symbol, whose well-known symbols cannot be deleted, by a copy without one of them.
func (r *Realm) hideSymbol(original *goja.Object, hidden string) {
	replacement := r.Function("Symbol", 0, func(call goja.FunctionCall) goja.Value { return r.Call(original, nil, call.Arguments...) })
	for _, name := range original.GetOwnPropertyNames() {
		if name != hidden && name != "name" && name != "length" {
			sim.Define(replacement, name, original.Get(name))
		}
	}
	sim.Define(r.VM.GlobalObject(), "Symbol", replacement)
}

func (r *Realm) refuseMember(owner *goja.Object, m member) {
	refuse := func(goja.FunctionCall) goja.Value {
		r.Refuse(m.owner + "." + m.name)
		return nil
	}
	r.Accessor(owner, m.name, refuse, refuse)
}
