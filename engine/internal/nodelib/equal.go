package nodelib

import (
	"slices"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/inspect"
)

// DeepStrictEqual is util.isDeepStrictEqual.
func (l *Library) DeepStrictEqual(a, b goja.Value) bool { return l.deepEqual(a, b, true) }

func (l *Library) deepEqual(a, b goja.Value, strict bool) bool {
	return (&comparison{Library: l, strict: strict, assumed: map[[2]*goja.Object]bool{}}).equal(a, b)
}

type comparison struct {
	*Library
	strict  bool
	assumed map[[2]*goja.Object]bool // pairs being compared, which a cycle meets again
}

func (c *comparison) equal(a, b goja.Value) bool {
	c.Iterate()
	x, aIsObject := a.(*goja.Object)
	y, bIsObject := b.(*goja.Object)
	switch {
	case aIsObject && bIsObject:
		return x == y || c.equalObjects(x, y)
	case c.strict && !c.Model.Library.AssertsSameValues:
		return a.StrictEquals(b)
	case c.strict:
		return a.SameAs(b)
	}
	return aIsObject == bIsObject && a.Equals(b) || c.Model.Library.AssertsNaNLoosely && a.SameAs(b)
}

func (c *comparison) equalObjects(a, b *goja.Object) bool {
	pair := [2]*goja.Object{a, b}
	if c.assumed[pair] {
		return true
	}
	c.assumed[pair] = true
	defer delete(c.assumed, pair)

	kind := c.inspector.KindOf(a)
	if other := c.inspector.KindOf(b); kind == inspect.Proxy || other == inspect.Proxy || len(a.Symbols())+len(b.Symbols()) > 0 {
		c.Refuse("deepEqual(Proxy | { [Symbol] })")
	} else if kind != other || c.strict && a.Prototype() != b.Prototype() {
		return false
	}
	keys := slices.Sorted(slices.Values(a.Keys()))
	return c.equalContent(kind, a, b) && slices.Equal(keys, slices.Sorted(slices.Values(b.Keys()))) &&
		!slices.ContainsFunc(keys, func(key string) bool { return !c.equal(a.Get(key), b.Get(key)) })
}

// equalContent compares what objects hold besides their enumerable properties.
func (c *comparison) equalContent(kind inspect.Kind, a, b *goja.Object) bool {
	switch kind {
	case inspect.Plain, inspect.Arguments:
		return true
	case inspect.Function:
		return false
	case inspect.Array, inspect.TypedArray:
		return a.Get("length").SameAs(b.Get("length")) && a.GetSymbol(goja.SymToStringTag) == b.GetSymbol(goja.SymToStringTag)
	case inspect.Date:
		return a.ToNumber().SameAs(b.ToNumber())
	case inspect.RegExp, inspect.Error:
		return a.String() == b.String()
	case inspect.Set, inspect.Map:
		return c.equalMembers(a, b)
	}
	c.Refuse("deepEqual(" + string(kind) + ")")
	return false
}

// equalMembers pairs the members of two sets, or the entries of two maps, in any order.
func (c *comparison) equalMembers(a, b *goja.Object) bool {
	var unpaired []goja.Value
	c.VM.ForOf(b, func(member goja.Value) bool {
		unpaired = append(unpaired, member)
		return true
	})
	paired := true
	c.VM.ForOf(a, func(member goja.Value) bool {
		i := slices.IndexFunc(unpaired, func(other goja.Value) bool { return c.equal(member, other) })
		if paired = i >= 0; paired {
			unpaired[i] = unpaired[0]
			unpaired = unpaired[1:]
		}
		return paired
	})
	return paired && len(unpaired) == 0
}
