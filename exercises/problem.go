package exercises

import (
	"strconv"

	"loopquiz/internal/i18n"
)

// Problem is something wrong at one place in a pack.
type Problem struct {
	File    string
	Line    int // from 1
	Kind    ProblemKind
	Message Message
}

// ProblemKind is the class of a Problem, as `bank check --json` prints it.
type ProblemKind string

// The kinds of Problem. One that the engine finds in a program has the engine's kind, such as "syntax".
const (
	Unreadable         ProblemKind = "unreadable"
	Malformed          ProblemKind = "malformed"
	UnknownField       ProblemKind = "unknown-field"
	DuplicateID        ProblemKind = "duplicate-id"
	DuplicateProgram   ProblemKind = "duplicate-program"
	StrayFile          ProblemKind = "stray-file"
	MissingTranslation ProblemKind = "missing-translation"
	Unpredictable      ProblemKind = "unpredictable"
	NoOutput           ProblemKind = "no-output"
	WrongModel         ProblemKind = "wrong-model"
	UndeclaredRace     ProblemKind = "undeclared-race"
	NoRace             ProblemKind = "no-race"
	NoDifference       ProblemKind = "no-difference"
	TeachesNothing     ProblemKind = "teaches-nothing"
	FalseClaim         ProblemKind = "false-claim"
	UnsoundTask        ProblemKind = "unsound-task"
	SurvivingMutant    ProblemKind = "surviving-mutant" // only ever a warning
)

// Place is "file:line".
func (p Problem) Place() string { return p.File + ":" + strconv.Itoa(p.Line) }

// problems gathers what is wrong, so that one pass can report it all.
type problems []Problem

func (ps *problems) add(file string, line int, kind ProblemKind, message i18n.Message) {
	*ps = append(*ps, Problem{file, max(line, 1), kind, message})
}

// err is the first problem, for callers that cannot go on past one.
func (ps problems) err() error {
	if len(ps) == 0 {
		return nil
	}
	return i18n.Errorf("%s: %s (`loopquiz bank check` lists every problem in a pack)", ps[0].Place(), ps[0].Message)
}
