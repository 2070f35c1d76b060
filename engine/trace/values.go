package trace

// PromiseID numbers promises from 1, in the order they were made. 0 is no promise.
type PromiseID int

// Promise is one promise. Events of the types Created, Resolved and Settled tell its story.
type Promise struct {
	ID       PromiseID
	API      string // what made it: "new Promise", "then", "async", "Promise.all", "await"
	Function string // for "async", the function's name
	Line     int
	Hidden   bool // the program never gets hold of it
}

// Promise returns the promise with that id.
func (t *Trace) Promise(id PromiseID) Promise { return t.Promises[id-1] }

// VariableID numbers variables from 1. 0 is no variable.
type VariableID int

// Variable is one binding: each call of a function, and each turn of a loop over let, has its own. A trace has those
// that a closure uses, that an async function or module declares, or that a console call reads.
type Variable struct {
	ID      VariableID
	Name    string
	Keyword string // "var", "let", "const" or "param"
	Line    int    // of the declaration
}

// Variable returns the variable with that id.
func (t *Trace) Variable(id VariableID) Variable { return t.Variables[id-1] }

// Span is a range of lines, both ends included. The zero value is none.
type Span struct{ From, To int }

// Function is one function in the program's text.
type Function struct {
	Name string // empty if anonymous
	Span
	Async    bool
	Executor bool // it is the argument of new Promise
	Calls    int
}

// LogCall is one call of the console, or of alert, in the program's text.
type LogCall struct {
	Line  int
	Text  string // the literal text that its output starts with
	Whole bool   // that is all it prints
}
