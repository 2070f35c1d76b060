package reason

import (
	"loopquiz/engine/trace"
	"loopquiz/grader/timeline"
	"loopquiz/internal/i18n"
)

// actor is the line that is running at a moment, or else the job.
func (r Run) actor(at int) i18n.Message {
	if line := r.Event(at).Line; line > 0 {
		return i18n.M("line %d", line)
	}
	return r.Running(at).Name()
}

// settling is a clause: "line 3 rejected it with `'x'`".
func (r Run) settling(at int) i18n.Message {
	event, who := r.Event(at), r.actor(at)
	switch p := r.Promises[event.Promise]; {
	case event.Line == 0 && r.Running(at).IsHidden() && p.Line > 0 && p.API != "async" && p.API != "":
		who = i18n.M("%s on line %d", timeline.Code(p.API), p.Line)
	case p.Function != "" && (event.Line == 0 || !event.Rejected): // once the function has returned, its caller's line is running
		who = i18n.M("the async function %s", timeline.Code(p.Function))
	case p.API == "async" && p.Line > 0 && !event.Rejected:
		who = i18n.M("the async function that line %d calls", p.Line)
	}
	if event.Rejected {
		return i18n.M("%s rejected with %s", who, timeline.Code(event.Text))
	}
	return i18n.M("%s fulfilled with %s", who, timeline.Code(event.Text))
}

func (w wording) value() i18n.Message {
	event := w.Event(w.At)
	name, value := timeline.Code(w.Variables[event.Variable].Name), timeline.Code(event.Text)
	switch w.Kind {
	case Assigned:
		if by := w.Running(w.At); by != w.Running(w.First) && event.Line > 0 {
			return i18n.M("By then %s is %s: %s set it, in %s.", name, value, w.actor(w.At), by.Name())
		}
		return i18n.M("By then %s is %s: %s set it.", name, value, w.actor(w.At))
	case AssignedLater:
		if event.Line == 0 {
			return i18n.M("%s sets it to %s only later.", w.actor(w.At), value)
		}
		return i18n.M("%s sets it to %s only later, in %s.", w.actor(w.At), value, w.Running(w.At).Name())
	case OneVariable:
		return i18n.M("`var` makes one %s for the whole loop, where `let` would make one for each turn.", name)
	case NotShown:
		return i18n.M("%s is %s in %s, but no call of the console gets to print that.", name, value, w.Running(w.At).Name())
	case HoldsPromise:
		if w.Promises[event.Promise].API == "async" {
			return i18n.M("An async function always returns a promise, and only `await` or `then` gets the value out of it.")
		}
		return i18n.M("That is the promise itself, and only `await` or `then` gets the value out of it.")
	case PromiseForValue:
		return i18n.M("Line %d calls an async function, which gives it a promise and not %s, and nothing waits for that promise.", w.Line, value)
	case SettledWith:
		return i18n.M("%s gets the result of a promise that %s.", w.A.Name(), w.settling(w.At))
	case HandedOn:
		var values []i18n.Message
		for _, at := range w.Trail {
			values = append(values, i18n.M("%s from line %d", timeline.Code(w.Event(at).Text), w.settlingLine(at)))
		}
		return i18n.M("The chain hands on %s.", arrows(values))
	case PassedOn:
		return passedOn(w.A)
	case KeepsInputOrder:
		return i18n.M("%s lists the results in the order of its inputs, whichever finishes first.", timeline.Code(w.Promises[event.Promise].API))
	case TakesFirstInput:
		return i18n.M("%s on line %d takes the first result that reaches it, and ignores the others.", timeline.Code(w.A.API), w.A.Line)
	case PageChanged:
		return i18n.M("%s changes the page before this callback runs, and a callback sees the page as it is by then.", w.actor(w.At))
	case SettlesOnce:
		return i18n.M("A promise is resolved only once, so the later call by %s does nothing.", w.actor(w.At))
	}
	if line := w.Event(w.First).Line; line > 0 {
		return i18n.M("Line %d prints %s instead.", line, w.first)
	}
	return i18n.M("%s prints %s instead.", w.A.Name(), w.first)
}

func passedOn(link *job) i18n.Message {
	switch {
	case link.API == "finally":
		return i18n.M("The `finally` on line %d passes the earlier result on, and drops what its callback returns.", link.Line)
	case link.NoCallback:
		return i18n.M("The %s on line %d is given something that is not a function, so it ignores that and passes the result on.", timeline.Code(link.API), link.Line)
	}
	return i18n.M("The %s on line %d has no callback for that result, so it passes it on unchanged.", timeline.Code(link.API), link.Line)
}

func (w wording) presence() i18n.Message {
	switch w.Kind {
	case ResolveGoesOn:
		return i18n.M("Settling the promise on line %d is an ordinary call, not a `return`, so the code after it still runs.", w.Event(w.At).Line)
	case CatchRecovers:
		return i18n.M("%s handles the rejection, so its own promise is fulfilled and the chain goes on.", w.A.Name())
	case OthersGoOn:
		return i18n.M("%s on line %d has its result by then, but it cancels nothing: its other inputs still finish.", timeline.Code(w.A.API), w.A.Line)
	case ListenerInPlace:
		return i18n.M("Line %d has added the listener by the time the event reaches it.", w.A.Line)
	case HoldsUpOneFunction:
		return i18n.M("The `await` on line %d never finishes, but it holds up only its own function.", w.A.Line)
	case Cancelled:
		return i18n.M("Line %d cancels %s, so it runs no more.", w.Event(w.A.Cancelled).Line, w.A.Name())
	case Skipped:
		return w.skipped()
	case AwaitThrows:
		return i18n.M("The `await` on line %d gets a promise that %s, so it throws and line %d is skipped.", w.A.Line, w.settling(w.At), w.Line)
	case ThrowsFirst:
		return i18n.M("Line %d throws %s first, so line %d is skipped.", w.Event(w.At).Line, timeline.Code(w.Event(w.At).Text), w.Line)
	case ReturnedUnawaited:
		return i18n.M("Line %d returns a promise without `await`, so the function is over before the rejection can reach any `try` in it.", w.Event(w.At).Line)
	case RejectsUnawaited:
		return i18n.M("Line %d does not wait for a promise that %s, so no `try` there can catch that.", w.Line, w.settling(w.At))
	case NeverSettles:
		return i18n.M("Line %d waits for ever, since nothing settles the promise of line %d.", w.A.Line, w.Line)
	case NeverCalled:
		return i18n.M("Nothing calls the function that begins on line %d.", w.Line)
	case Uncaught:
		return w.uncaught()
	case Starved:
		if w.Trace.Endless.Starves == trace.ByLoop {
			return i18n.M("The loop on line %d never ends, and no callback can interrupt it.", w.Line)
		}
		return i18n.M("The work that line %d asks for never ends, so the event loop never gets to another task.", w.Line)
	case EndsFirst:
		return i18n.M("The program ends before %s can run.", w.A.Name())
	}
	return i18n.M("The run never gets to the call on line %d.", w.Line)
}

func (w wording) skipped() i18n.Message {
	api := timeline.Code(w.A.API)
	if w.Event(w.At).Rejected {
		return i18n.M("The %s on line %d gets a promise that %s, and a rejection skips callbacks that expect a value.", api, w.A.Line, w.settling(w.At))
	}
	return i18n.M("The %s on line %d gets a promise that %s, and a rejection handler runs only for a rejection.", api, w.A.Line, w.settling(w.At))
}

func (w wording) uncaught() i18n.Message {
	thrown := w.thrown(w.Event(w.At))
	text := thrown.Message
	if thrown.Name != "" {
		text = thrown.Name + ": " + text
	}
	switch quoted, thrower := timeline.Code(text), w.thrower(w.At); {
	case thrown.Rejection:
		return i18n.M("Nothing handles the rejection with %s, so the process ends there.", quoted)
	case thrown.Fatal:
		return i18n.M("%s throws %s, and nothing catches it, so the process ends there.", thrower.Name(), quoted)
	default:
		return i18n.M("%s throws %s, and nothing catches it, so that code ends there.", thrower.Name(), quoted)
	}
}
