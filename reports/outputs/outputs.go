// Package outputs renders what programs print under the models, and the models themselves.
package outputs

import (
	"errors"

	"loopquiz/engine"
	"loopquiz/engine/fault"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
	"loopquiz/internal/i18n"
)

// Program is one program's results under one or more models.
type Program struct {
	Argument string
	Columns  []Column
	Node11   Column // set beside the main models, to point out where Node 11 itself differs from `node`
}

// Column is the result under one model.
type Column struct {
	Model  *model.Model
	Result engine.Result
	Err    error
}

// Failure is the first error, if no model gave a result.
func (p Program) Failure() error {
	for _, column := range p.Columns {
		if column.Err == nil {
			return nil
		}
	}
	return p.Columns[0].Err
}

// Runaway reports whether an error is a program that passed a limit.
func Runaway(err error) bool { return err != nil && kindOf(err) == fault.KindLimit }

func kindOf(err error) fault.Kind {
	if failure := (*fault.Error)(nil); errors.As(err, &failure) {
		return failure.Kind
	}
	return fault.KindInput
}

// Record is one line of `run --json`.
type Record struct {
	Program       string               `json:"program"`
	Model         string               `json:"model"`
	Complete      *bool                `json:"complete,omitempty"`
	Unpredictable engine.Unpredictable `json:"unpredictable,omitempty"`
	Runs          int                  `json:"runs,omitempty"`
	Orders        []orderRecord        `json:"orders,omitempty"`
	Error         *errorRecord         `json:"error,omitempty"`
}

type orderRecord struct {
	Lines    []string      `json:"lines"`
	Rare     bool          `json:"rare"`
	Causes   []trace.Cause `json:"causes,omitempty"`
	Stderr   []string      `json:"stderr,omitempty"`
	ExitCode int           `json:"exitCode,omitempty"`
}

type errorRecord struct {
	Kind    fault.Kind `json:"kind"`
	Message string     `json:"message"`
	Line    int        `json:"line,omitempty"`
	Column  int        `json:"column,omitempty"`
}

// Records gives one record for each model.
func (p Program) Records(lang i18n.Lang) []Record {
	records := make([]Record, len(p.Columns))
	for i, column := range p.Columns {
		record := &records[i]
		*record = Record{Program: p.Argument, Model: column.Model.ID}
		if column.Err != nil {
			record.Error = &errorRecord{Kind: kindOf(column.Err), Message: lang.Error(column.Err)}
			if failure := (*fault.Error)(nil); errors.As(column.Err, &failure) {
				record.Error.Line, record.Error.Column = failure.Line, failure.Column
			}
			continue
		}
		record.Complete, record.Unpredictable, record.Runs = &column.Result.Complete, column.Result.Unpredictable, column.Result.Runs
		for _, order := range column.Result.Orders {
			lines := order.Lines
			if lines == nil {
				lines = []string{}
			}
			record.Orders = append(record.Orders, orderRecord{lines, order.Rare, order.Causes, order.Errors, order.ExitCode})
		}
	}
	return records
}
