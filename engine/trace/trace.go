// Package trace is the record of one run: what was queued, where, by which line, when it ran and what it printed.
package trace

// Trace is one run of a program, from its first line to its end.
type Trace struct {
	Model  string  // the runtime that ran it: "chromium", never "browser"
	Jobs   []Job   // Jobs[id-1] is the job with that id
	Events []Event // in the order they happened

	Console   []Entry
	Promises  []Promise
	Variables []Variable
	Functions []Function // in the order of the text
	Logs      []LogCall  // likewise, whether or not they ran

	ExitCode int
	Endless  *Endless // set if the run never ends, and the trace is only its start
	Cut      bool     // the run went on after the last event, since it is endless or too long to record
}

// JobID numbers jobs from 1, in the order they were made. 0 is no job.
type JobID int

// Job returns the job with that id.
func (t *Trace) Job(id JobID) Job { return t.Jobs[id-1] }

// Job is one call that the runtime makes into the program. Each repeat of an interval is a job of its own.
type Job struct {
	ID         JobID
	Kind       Kind
	API        string // the call that asked for it, as code: "setTimeout", "catch", "Promise.all", "fs.readFile"
	Detail     string // the event type of a listener, the priority of a posted task
	Line       int    // the line of that call; 0 if the runtime made the job by itself
	Delay      int    // the milliseconds of a timer, after coercion and clamping
	Asked      int    // the milliseconds as the program gave them
	Parent     JobID  // the job that was running when this one was made
	Body       Span   // the lines of the callback, or of the async function that goes on; zero if not known
	Otherwise  Span   // the lines of the second callback of then
	NoCallback bool   // it was given something other than a function

	Promise PromiseID // the one that it subscribed to, or adopts
	Settles PromiseID // the one that its result goes to

	Prepended, Capture bool // how a listener was added
}

// Event is one thing that happened. Fields that its Type does not mention are zero.
type Event struct {
	Type    EventType
	Job     JobID // the job it is about
	Running JobID // the innermost job that was running
	Line    int   // the line of the program that was running
	Time    int   // virtual milliseconds since the start
	Stack   []Frame

	Holder Holder
	Queue  Queue
	Phase  Phase
	Cause  Cause
	Rare   bool
	Text   string

	Entry    int          // of Printed, Warned and Threw: the index in Console
	Output   int          // of Printed: how many lines of output came before
	Reads    []VariableID // of Printed and Warned: the variables in the call's arguments
	Variable VariableID
	Promise  PromiseID
	Follows  PromiseID
	Rejected bool
}

// Frame is one call on the stack, innermost first. Only the program's own functions appear.
type Frame struct {
	Function string // empty if anonymous or top-level
	Line     int
	Async    bool
	Executor bool   // new Promise called it
	Via      string // the built-in that called it, such as "forEach"
}

// EventType says what an Event is.
type EventType string

// The types of Event. A job is usually held, then queued, started and ended. A job may start without being queued,
// and inside another job: a listener, or a microtask between two listeners.
const (
	Held      EventType = "held"      // Job waits with Holder
	Queued    EventType = "queued"    // Job joined the back of Queue
	Cancelled EventType = "cancelled" // Job will not run
	Started   EventType = "started"   // Job began
	Ended     EventType = "ended"     // Job returned or threw
	Printed   EventType = "printed"   // Text is the next line of output
	Warned    EventType = "warned"    // Text went to standard error, which is not output
	Threw     EventType = "threw"     // Text is an exception, or the rejection of Promise, that the program did not catch
	Entered   EventType = "entered"   // the loop began Phase
	Wrote     EventType = "wrote"     // the program changed the page
	Painted   EventType = "painted"   // the browser painted; Text is the text of the page
	Chose     EventType = "chose"     // timing could have gone another way here, for Cause; Rare if only after a pause

	Created  EventType = "created"  // Promise was made
	Resolved EventType = "resolved" // Promise now follows the promise Follows or, if that is 0, a thenable
	Settled  EventType = "settled"  // Promise was fulfilled or Rejected with the value Text
	Ignored  EventType = "ignored"  // the program resolved or rejected Promise again, to no effect
	Assigned EventType = "assigned" // Variable now shows as Text, by assignment or mutation; it may hold Promise
)
