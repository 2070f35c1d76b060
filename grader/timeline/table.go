package timeline

import (
	"slices"

	"loopquiz/engine/trace"
)

// Row is one stretch of a run in which one job is running, or a note between two.
type Row struct {
	Number int    `json:"step,omitempty"` // from 1; a note has none
	Phase  string `json:"phase,omitempty"`
	Time   int    `json:"time"`
	Runs   string `json:"runs,omitempty"`
	Line   int    `json:"line,omitempty"`
	Depth  int    `json:"depth,omitempty"` // how many jobs it runs inside

	Queues  []Move        `json:"queues,omitempty"`
	Prints  []string      `json:"prints,omitempty"`
	Errors  []string      `json:"errors,omitempty"` // what goes to standard error
	Console []ConsoleLine `json:"-"`                // both, in their order and as the console shows them

	Note   string `json:"note,omitempty"`
	Folded int    `json:"folded,omitempty"` // how many rows a note stands for

	End int `json:"-"` // the row's last step
}

// Move is a job that a row queues, puts in the event table or cancels.
type Move struct {
	Job   string `json:"job"`
	To    string `json:"to"`
	Count int    `json:"count"` // like moves that follow each other are one Move
}

// Rows is the whole table.
func (t *Timeline) Rows() []Row {
	var rows []Row
	var open *Job           // the job of the last row, while more can be added to it
	latest, number := -1, 0 // the last row that is no note
	for step, at := range t.steps {
		switch event, running := t.Event(at), t.Running(at); {
		case event.Type == trace.Chose || event.Type == trace.Painted:
			rows = append(rows, Row{Time: event.Time, Note: t.say(at), End: step})
			open = nil
		case event.Type == trace.Assigned || event.Type == trace.Settled || event.Type == trace.Ignored:
		case event.Type == trace.Ended:
			if &t.Jobs[event.Job] == open {
				rows[latest].End = step
			}
		case running.ID != 0:
			if running != open {
				number++
				open, latest = running, len(rows)
				rows = append(rows, t.newRow(number, at))
			}
			t.extend(&rows[latest], step)
		case event.Text != "" && latest >= 0: // the report of an error comes just after the job that threw it
			t.extend(&rows[latest], step)
		}
	}
	return rows
}

func (t *Timeline) newRow(number, at int) Row {
	j := t.Running(at)
	phase, _ := t.PhaseAt(at)
	row := Row{Number: number, Phase: t.lang.Say(stageName(phase)), Time: t.Event(at).Time, Runs: t.label(j), Line: j.Line, Depth: j.Depth}
	if queue := t.draining(at); queue != "" {
		row.Phase = t.QueueName(queue)
	}
	if at != j.Started {
		row.Runs = t.lang.T("%s, continued", row.Runs)
	}
	return row
}

func (t *Timeline) extend(row *Row, step int) {
	row.End = step
	at := t.steps[step]
	event := t.Event(at)
	switch job := &t.Jobs[event.Job]; event.Type {
	case trace.Printed:
		row.Prints = append(row.Prints, event.Text)
		row.Console = append(row.Console, t.consoleLine(at))
	case trace.Threw, trace.Warned:
		row.Errors = append(row.Errors, clip(event.Text, longestQuote))
		row.Console = append(row.Console, t.consoleLine(at))
	case trace.Queued:
		row.move(t.label(job), t.QueueName(event.Queue))
	case trace.Held:
		row.move(t.label(job), t.lang.Say(holderName(event.Holder)))
	case trace.Cancelled:
		row.move(t.label(job), t.lang.T("cancelled"))
	}
}

func (r *Row) move(job, to string) {
	if last := len(r.Queues) - 1; last >= 0 && r.Queues[last].Job == job && r.Queues[last].To == to {
		r.Queues[last].Count++
		return
	}
	r.Queues = append(r.Queues, Move{job, to, 1})
}

// Fold takes from the table what is of no interest: the middle of a long stretch that prints nothing,
// and of a long list of moves. A short silent stretch stays, because its hidden rounds are often the lesson.
func (t *Timeline) Fold(rows []Row) []Row {
	const longestSilence, keptAtStart, keptAtEnd = 8, 3, 2
	var folded []Row
	for len(rows) > 0 {
		silent := slices.IndexFunc(rows, func(r Row) bool { return r.Number <= 1 || len(r.Console) > 0 })
		if silent < 0 {
			silent = len(rows)
		}
		if silent > longestSilence {
			hidden := rows[keptAtStart : silent-keptAtEnd]
			note := Row{
				Time: hidden[0].Time, Folded: len(hidden), End: hidden[len(hidden)-1].End,
				Note: t.lang.T("%d more steps that print nothing", len(hidden)),
			}
			folded = append(append(folded, rows[:keptAtStart]...), note)
			rows, silent = rows[silent-keptAtEnd:], keptAtEnd
		}
		shown := max(1, silent)
		folded, rows = append(folded, rows[:shown]...), rows[shown:]
	}
	for i := range folded {
		folded[i].Queues = foldMoves(folded[i].Queues)
	}
	return folded
}

// foldMoves counts like moves together where a loop has made too many to list in order.
func foldMoves(moves []Move) []Move {
	const longestList = 20
	if len(moves) <= longestList {
		return moves
	}
	var folded []Move
	index := map[Move]int{}
	for _, move := range moves {
		kind := Move{Job: move.Job, To: move.To}
		if _, seen := index[kind]; !seen {
			index[kind] = len(folded)
			folded = append(folded, kind)
		}
		folded[index[kind]].Count += move.Count
	}
	return folded
}
