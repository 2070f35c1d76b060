package model

// LibraryTraits are the ways in which Node's built-in modules differ between versions, apart from what they hold.
type LibraryTraits struct {
	Errors ErrorStyle // of the errors for wrong arguments

	EmittersHaveDomains bool // a printed emitter shows a domain
	MarksEmittingLists  bool // and a count on each list of listeners
	BindsOnceWrappers   bool // the wrapper of a once listener is a bound function
	CapturesRejections  bool // an emitter has captureRejections, and the symbols and finer points that came with it
	OnceIsAsync         bool // events.once is an async function, which costs a round

	SharesPromisifySymbol bool // util.promisify.custom is in the registry of symbols
	NamesCallbackified    bool // util.callbackify gives its result a name of its own
	ListsSuper            bool // util.inherits makes super_ enumerable
	CountsHiddenBytes     bool // a long printed Buffer says how many more it has

	AssertsSameValues bool // assert's strict forms compare as Object.is does, and it has rejects, strict and errors as messages
	AssertsNaNLoosely bool // its loose forms take NaN for NaN, it has match, and its errors keep their code out of their name

	KeysComeWithNull bool // pbkdf2 calls back with null for no error, not undefined

	SocketsEmitReady     bool
	ReworkedStreams      bool // a socket finishes, calls back and destroys itself in the order of today's streams
	PortsAreEventTargets bool
}

// ErrorStyle is how Node words its own errors.
type ErrorStyle string

// The styles.
const (
	PlainErrors     ErrorStyle = "plain"     // most have no code
	CodedErrors     ErrorStyle = "coded"     // the code is part of the name, and the message gives the type received
	DescribedErrors ErrorStyle = "described" // the code is a property, and the message shows the value received
)

var (
	node8Library  = LibraryTraits{Errors: PlainErrors, EmittersHaveDomains: true, BindsOnceWrappers: true, ListsSuper: true}
	node10Library = LibraryTraits{
		Errors: CodedErrors, BindsOnceWrappers: true, ListsSuper: true,
		AssertsSameValues: true, KeysComeWithNull: true, SocketsEmitReady: true,
	}
	node11Library = changed(node10Library, func(t *LibraryTraits) {
		t.ListsSuper = false
		t.CountsHiddenBytes = true
	})
	node22Library = LibraryTraits{
		Errors: DescribedErrors, BindsOnceWrappers: true, CapturesRejections: true, OnceIsAsync: true,
		SharesPromisifySymbol: true, NamesCallbackified: true, CountsHiddenBytes: true,
		AssertsSameValues: true, AssertsNaNLoosely: true, KeysComeWithNull: true,
		SocketsEmitReady: true, ReworkedStreams: true, PortsAreEventTargets: true,
	}
	node24Library = changed(node22Library, func(t *LibraryTraits) { t.MarksEmittingLists = true })
	node26Library = changed(node24Library, func(t *LibraryTraits) { t.BindsOnceWrappers = false })
)
