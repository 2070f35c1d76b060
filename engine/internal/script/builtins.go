package script

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/promise"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
)

// goja's built-ins are those of no version of Node. Putting them all right would cost more than most runs, so each is
// put right just before the program can reach it: when a script that spells its name starts, or when a computed key
// turns out to be that name. A way to list properties reaches them all.

// member is a property of a built-in object. An empty owner is the global object.
type member struct {
	owner, name string
}

// adjustment is one change to the built-ins.
type adjustment struct {
	member
	when  func(model.BuiltinTraits) bool
	apply func(r *Realm, owner *goja.Object, m member)
}

// adjustments are listed by the name that reaches them.
type adjustments map[string][]*adjustment

// reflection are the names through which a program can get at a property without naming it.
const reflection = "Reflect getOwnPropertyNames getOwnPropertyDescriptor getOwnPropertyDescriptors hasOwnProperty hasOwn __lookupGetter__"

func always(model.BuiltinTraits) bool { return true }

// sync.OnceValue would make a cycle of initialisers, since some adjustments compile code.
var (
	listing sync.Once
	listed  adjustments
)

func allAdjustments() adjustments {
	listing.Do(func() { listed = listAdjustments() })
	return listed
}

func listAdjustments() adjustments {
	type traits = model.BuiltinTraits
	all := adjustments{}
	all.remove(func(t traits) bool { return !t.BigInt },
		"Array.prototype values", "String.prototype trimStart trimEnd", "Symbol asyncIterator",
		"DataView.prototype getBigInt64 getBigUint64 setBigInt64 setBigUint64", " BigInt BigInt64Array BigUint64Array")
	all.remove(func(t traits) bool { return !t.Flat }, "Array.prototype flat flatMap", "Symbol.prototype description")
	all.remove(func(t traits) bool { return !t.ES2024 },
		"Array.prototype at findLast findLastIndex toReversed toSorted toSpliced with",
		"String.prototype at isWellFormed toWellFormed matchAll replaceAll",
		"Int8Array.prototype.__proto__ at findLast findLastIndex toReversed toSorted with",
		"Iterator.prototype drop every filter find flatMap forEach map reduce some take toArray",
		"Set.prototype difference intersection isDisjointFrom isSubsetOf isSupersetOf symmetricDifference union",
		"ArrayBuffer.prototype detached transfer transferToFixedLength", "Object fromEntries groupBy hasOwn",
		"Map groupBy", "JSON isRawJSON rawJSON", "Symbol matchAll", " AggregateError Iterator globalThis")
	all.remove(func(t traits) bool { return !t.Float16 },
		"DataView.prototype getFloat16 setFloat16", "Error isError", "Math f16round", "RegExp escape", " Float16Array")
	all.remove(func(t traits) bool { return !t.Base64 },
		"Iterator concat", "Map.prototype getOrInsert getOrInsertComputed", "WeakMap.prototype getOrInsert getOrInsertComputed",
		"Uint8Array fromBase64 fromHex", "Uint8Array.prototype setFromBase64 setFromHex toBase64 toHex")
	all.remove(always, " GoError")

	all.refuse(always, "RegExp $1 $2 $3 $4 $5 $6 $7 $8 $9 $_ input lastMatch lastParen leftContext rightContext", "Error prepareStackTrace")
	all.refuse(func(t traits) bool { return t.ES2024 }, "ArrayBuffer.prototype maxByteLength resizable resize", "Symbol dispose asyncDispose")
	all.refuse(func(t traits) bool { return t.Proposals }, "Iterator zip zipKeyed", "Math sumPrecise")
	all.addSupplements()
	all.addSizeChecks()

	all.add(always, func(r *Realm, _ *goja.Object, m member) { r.Promises.Supply(m.name) }, " "+promise.OnDemand)
	for _, closing := range [...]string{"freeze", "seal", "preventExtensions"} { // nothing can be supplied after these
		for name := range strings.FieldsSeq(promise.OnDemand) {
			all[closing] = append(all[closing], all[name]...)
		}
	}
	return all
}

// add takes groups of members, each written as its owner and then their names.
func (all adjustments) add(when func(model.BuiltinTraits) bool, apply func(*Realm, *goja.Object, member), groups ...string) {
	for _, group := range groups {
		owner, names, _ := strings.Cut(group, " ")
		for name := range strings.SplitSeq(names, " ") {
			all[name] = append(all[name], &adjustment{member{owner, name}, when, apply})
		}
	}
}

// remove is for what goja has and some runtimes lack.
func (all adjustments) remove(lacks func(model.BuiltinTraits) bool, groups ...string) {
	all.add(lacks, (*Realm).removeMember, groups...)
}

// refuse is for what some runtimes have, and goja lacks or gets wrong.
func (all adjustments) refuse(has func(model.BuiltinTraits) bool, groups ...string) {
	all.add(has, (*Realm).refuseMember, groups...)
	all.remove(func(t model.BuiltinTraits) bool { return !has(t) }, groups...)
}

// notable picks the names that reach acts on.
func notable(words map[string]bool) (names []string) {
	for word := range words {
		if allAdjustments()[word] != nil || sim.Among(reflection, word) || sim.Among(compilers, word) {
			names = append(names, word)
		}
	}
	slices.Sort(names)
	return names
}

// reach prepares the built-ins that have those names.
func (r *Realm) reach(names ...string) {
	var due []*adjustment
	for _, name := range names {
		if sim.Among(compilers, name) {
			r.replaceCompilers()
		}
		if sim.Among(reflection, name) {
			r.reachAll()
		}
		for _, a := range allAdjustments()[name] {
			if a.when(r.Model.Language.Builtins) && !slices.Contains(r.adjusted, a) {
				r.adjusted, due = append(r.adjusted, a), append(due, a)
			}
		}
	}
	for _, a := range due {
		if owner := r.builtin(a.owner); owner != nil {
			a.apply(r, owner, a.member)
		}
	}
}

func (r *Realm) reachAll() {
	if !r.reachedAll {
		r.reachedAll = true
		r.reach(append(slices.Sorted(maps.Keys(allAdjustments())), "eval")...)
	}
}

// computedKey is the Key helper.
func (r *Realm) computedKey(call goja.FunctionCall) {
	key := call.Argument(0)
	if _, converts := key.(*goja.Object); converts {
		r.reachAll()
	} else if goja.IsString(key) {
		r.reach(key.String())
		if key.String() == "stack" && !call.Argument(1).ToBoolean() { // lowering has not guarded the object
			r.errors.GuardStack(r.NewError("Error", ""))
		}
	}
}

// builtin follows a path from the global object. It is nil if the program has broken the path.
func (r *Realm) builtin(path string) *goja.Object {
	object := r.VM.GlobalObject()
	for name := range strings.SplitSeq(path, ".") {
		if removed := r.removed[name]; removed != nil && object == r.VM.GlobalObject() {
			object = removed
		} else if name != "" && object != nil {
			object, _ = object.Get(name).(*goja.Object)
		}
	}
	return object
}

func (r *Realm) removeMember(owner *goja.Object, m member) {
	if m.owner == "" { // its instances may still be within reach
		if r.removed == nil {
			r.removed = map[string]*goja.Object{}
		}
		r.removed[m.name], _ = owner.Get(m.name).(*goja.Object)
	}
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
