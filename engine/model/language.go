package model

// LanguageTraits are the ways in which runtimes differ in their syntax, built-ins, error messages and console.
type LanguageTraits struct {
	Syntax   SyntaxTraits
	Builtins BuiltinTraits
	Messages MessageTraits
	Console  ConsoleTraits

	// ContinueCloses is a fault of old V8: a for...of loop whose last turn ended in continue closes its iterator.
	ContinueCloses bool
}

// SyntaxTraits say what a runtime can parse.
type SyntaxTraits struct {
	ES2018 bool // async generators, for await, named groups and property escapes, catch without a binding, BigInt, import()
	ES2022 bool // ?. and ??, logical assignment, 1_000, class fields and static blocks, an error's cause, the flags d and v
	Using  bool // using declarations
	// Modules runs a file named .mjs.
	Modules bool
	// QuotesTokens says "Unexpected token '.'", not "Unexpected token .".
	QuotesTokens bool
}

// BuiltinTraits say which built-ins a runtime has, by the group that they arrived with.
type BuiltinTraits struct {
	BigInt     bool // and Symbol.asyncIterator, trimStart, Array.prototype.values
	Flat       bool // and Symbol.prototype.description
	ES2024     bool // from globalThis and Object.fromEntries to iterator helpers and Array.fromAsync
	Float16    bool // and RegExp.escape, Error.isError
	Base64     bool // and Map.prototype.getOrInsert, Iterator.concat
	Proposals  bool // Iterator.zip and Math.sumPrecise
	StableSort bool // TimSort, in place of a quicksort
	// ShortSort is the length below which sort does not look for a run at the start.
	ShortSort int
	// Locales has ICU's formats of dates, and its names of time zones.
	Locales bool
}

// MessageTraits say how a runtime words the errors that the language throws.
type MessageTraits struct {
	// NamesCauses says "Cannot access 'x' before initialization" and "Cannot read properties of undefined (reading 'x')",
	// and says more about destructuring, iteration and JSON.
	NamesCauses bool
	// NamesIterables says "1 is not iterable", not "undefined is not a function".
	NamesIterables bool
}

// ConsoleTraits say how a runtime prints values. Each of the first three is a rewrite of Node's util.inspect.
type ConsoleTraits struct {
	// NamesClasses shows an object's class and tag even where it cuts the object off, and indents what is nested.
	NamesClasses bool
	// NamesSubclasses names subclasses of errors and dates, picks quotes that need no escape, and ignores an inspect method.
	NamesSubclasses bool
	// CompactLayout is today's layout: rows of elements, sizes of collections, marks for cycles, strings without quotes.
	CompactLayout bool
	// BareSymbolKeys writes a symbol key without brackets.
	BareSymbolKeys bool
	// ShowsProxies writes Proxy(...) around a proxy's target, and a tag such as Intl.Locale in the place of a class.
	ShowsProxies bool

	Tables          bool // console.table, dirxml and timeLog print, and a failed console.assert does not throw
	ScalesDurations bool // console.time counts in seconds and minutes
	CreateTask      bool // console.createTask exists
}

var (
	node8Language  = LanguageTraits{ContinueCloses: true}
	node10Language = LanguageTraits{
		Syntax:   SyntaxTraits{ES2018: true},
		Builtins: BuiltinTraits{BigInt: true, Locales: true},
		Messages: MessageTraits{NamesIterables: true},
		Console:  ConsoleTraits{NamesClasses: true, Tables: true},

		ContinueCloses: true,
	}
	node11Language = changed(node10Language, func(l *LanguageTraits) {
		l.Builtins.Flat = true
		l.Builtins.StableSort = true
		l.Console.NamesSubclasses = true
	})
	node22Language = changed(node11Language, func(l *LanguageTraits) {
		l.Syntax.ES2022 = true
		l.Syntax.Modules = true
		l.Syntax.QuotesTokens = true
		l.Builtins.ES2024 = true
		l.Messages.NamesCauses = true
		l.ContinueCloses = false
		l.Console.CompactLayout = true
		l.Console.ScalesDurations = true
		l.Console.CreateTask = true
	})
	node24Language = changed(node22Language, func(l *LanguageTraits) {
		l.Syntax.Using = true
		l.Builtins.Float16 = true
		l.Console.BareSymbolKeys = true
	})
	node26Language = changed(node24Language, func(l *LanguageTraits) {
		l.Builtins.Base64 = true
		l.Builtins.ShortSort = 8
		l.Console.ShowsProxies = true
	})

	chromiumLanguage = changed(node26Language, func(l *LanguageTraits) {
		l.Builtins.Proposals = true
		l.Builtins.ShortSort = 16
		l.Console.ScalesDurations = false
	})
	firefoxLanguage = chromiumLanguage
)
