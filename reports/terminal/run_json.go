package terminal

import (
	"cmp"
	"errors"
	"slices"

	"loopquiz/engine"
	"loopquiz/engine/fault"
	"loopquiz/engine/trace"
	"loopquiz/exercises"
)

// RunRecord is one line of `run --json`.
type RunRecord struct {
	Program       string               `json:"program"`
	Model         string               `json:"model"`
	Complete      *bool                `json:"complete,omitempty"`
	Unpredictable engine.Unpredictable `json:"unpredictable,omitempty"`
	Runs          int                  `json:"runs,omitempty"`
	Orders        []orderRecord        `json:"orders,omitempty"`
	SuggestModel  string               `json:"suggestModel,omitempty"`
	Error         *errorRecord         `json:"error,omitempty"`
}

type orderRecord struct {
	Lines    []string         `json:"lines"`
	Rare     bool             `json:"rare"`
	Causes   []trace.Cause    `json:"causes,omitempty"`
	Stderr   []string         `json:"stderr,omitempty"`
	ExitCode int              `json:"exitCode,omitempty"`
	Endless  bool             `json:"endless,omitempty"`
	Starves  trace.Starvation `json:"starves,omitempty"`
	Repeat   *repeatRecord    `json:"repeat,omitempty"`
	Entries  []entryRecord    `json:"entries,omitempty"`
}

type repeatRecord struct {
	From   int  `json:"from"`
	Length int  `json:"length"`
	Exact  bool `json:"exact"`
}

type entryRecord struct {
	Stream  trace.Stream    `json:"stream"`
	Text    string          `json:"text"`
	Line    int             `json:"line,omitempty"`
	Time    int             `json:"time"`
	Elapsed []elapsedRecord `json:"elapsed,omitempty"`
}

type elapsedRecord struct {
	Min float64 `json:"min"`
	Max float64 `json:"max"`
}

type errorRecord struct {
	Kind    fault.Kind `json:"kind"`
	Message string     `json:"message"`
	Line    int        `json:"line,omitempty"`
	Column  int        `json:"column,omitempty"`
}

// Records gives one record for each model.
func (r Runs) Records(lang exercises.Lang) []RunRecord {
	records := make([]RunRecord, len(r.Models))
	for i, run := range r.Models {
		record := &records[i]
		*record = RunRecord{Program: r.Argument, Model: run.Model.ID}
		if run.Err != nil {
			record.Error = &errorRecord{Kind: fault.KindInput, Message: lang.Error(run.Err)}
			if failure, ok := errors.AsType[*fault.Error](run.Err); ok {
				record.Error.Kind, record.Error.Line, record.Error.Column = failure.Kind, failure.Line, failure.Column
			}
			continue
		}
		record.Complete, record.Unpredictable, record.Runs = &run.Result.Complete, run.Result.Unpredictable, run.Result.Runs
		if _, suggested := run.Result.OtherHost(); suggested != nil {
			record.SuggestModel = suggested.ID
		}
		for _, order := range run.Result.Orders {
			record.Orders = append(record.Orders, recordOf(order))
		}
	}
	return records
}

func recordOf(order engine.Order) orderRecord {
	record := orderRecord{Lines: append([]string{}, order.Lines...), Rare: order.Rare, Causes: order.Causes, ExitCode: order.ExitCode}
	if endless := order.Endless; endless != nil {
		record.Endless, record.Starves = true, endless.Starves
		if endless.Repeat > 0 {
			record.Repeat = &repeatRecord{endless.Prefix, endless.Repeat, endless.Exact}
		}
	}
	saysMore := func(e trace.Entry) bool { return e.Stream != trace.Log || e.Browser != "" || len(e.Readings) > 0 }
	if !record.Endless && !order.Timed() && !slices.ContainsFunc(order.Entries, saysMore) {
		return record
	}
	for _, entry := range order.Entries {
		if !entry.Stream.IsOutput() {
			record.Stderr = append(record.Stderr, entry.Text)
		}
		made := entryRecord{Stream: cmp.Or(entry.Stream, "log"), Text: entry.Shown(), Line: entry.Line, Time: entry.Time}
		for _, reading := range entry.Readings {
			made.Elapsed = append(made.Elapsed, elapsedRecord{reading.Min, reading.Max})
		}
		record.Entries = append(record.Entries, made)
	}
	return record
}
