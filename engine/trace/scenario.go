package trace

import "loopquiz/engine/fault"

// Moment is something that a scenario saw while it ran a solution. Values are in Node's notation.
type Moment struct {
	At    int // milliseconds since the scenario began
	Kind  MomentKind
	Call  string `json:",omitempty"` // such as "work('a')"; empty for a promise that no watched call gave
	Value string `json:",omitempty"`
}

// MomentKind says what a Moment is.
type MomentKind string

// The kinds of Moment.
const (
	MomentCall      MomentKind = "call"
	MomentThrow     MomentKind = "throw"     // Call threw Value
	MomentFulfilled MomentKind = "fulfilled" // with Value
	MomentRejected  MomentKind = "rejected"  // with Value
)

// Breach is how a run broke its scenario. Fields that its Kind does not mention are zero.
type Breach struct {
	Kind BreachKind
	At   int // milliseconds since the scenario began
	Line int `json:",omitempty"` // of the solution, where one is to blame
	// Early says that the scenario had not begun, so the fault is the file's own.
	Early bool `json:",omitempty"`

	Name             string       `json:",omitempty"`
	Expected, Actual string       `json:",omitempty"`
	Wanted, Made     []Moment     `json:",omitempty"`
	Number           int          `json:",omitempty"` // if not 0, those lists hold only the call with this number
	Note             string       `json:",omitempty"` // the message that the author gave to the assertion
	Fault            *fault.Error `json:",omitempty"`
}

// BreachKind says what a Breach is.
type BreachKind string

// What an assertion or an expectation finds.
const (
	BreachDiffers    BreachKind = "differs"     // Actual is not Expected
	BreachCopy       BreachKind = "copy"        // Actual only looks like Expected
	BreachEquals     BreachKind = "equals"      // Actual is what it must not be
	BreachFailed     BreachKind = "failed"      // a condition does not hold
	BreachNoError    BreachKind = "no-error"    // nothing is thrown or rejected
	BreachNotPromise BreachKind = "not-promise" // Actual is no promise
	BreachRejected   BreachKind = "rejected"    // with Actual, where the value Expected was due
	BreachFulfilled  BreachKind = "fulfilled"   // with Actual, where a rejection with Expected was due
	BreachTime       BreachKind = "time"        // a promise settles at At, and not at Expected
	BreachCalls      BreachKind = "calls"       // the calls of Name are Made, and not Wanted
	BreachOverlap    BreachKind = "overlap"     // Name starts while Actual is still running
	BreachTimer      BreachKind = "timer"       // a timer is left running
	BreachForbidden  BreachKind = "forbidden"   // Name is called
)

// What goes wrong by itself.
const (
	BreachMissing   BreachKind = "missing"   // the file does not define Name
	BreachThrew     BreachKind = "threw"     // Actual is thrown, and not caught
	BreachUnhandled BreachKind = "unhandled" // a rejection with Actual has no handler
	BreachPending   BreachKind = "pending"   // a promise never settles
	BreachBusy      BreachKind = "busy"      // the loop turns and turns, and the scenario's time does not come
	BreachExit      BreachKind = "exit"      // process.exit is called
	BreachFault     BreachKind = "fault"     // Fault is a syntax error, a limit or a refusal
)
