// Package lms writes question banks for Moodle, Canvas and Anki.
package lms

import (
	"cmp"
	"html"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"loopquiz/classroom/assignment"
	"loopquiz/engine/trace"
	"loopquiz/exercises"
	"loopquiz/grader"
	"loopquiz/internal/i18n"
	"loopquiz/reports/internal/highlight"
	"loopquiz/reports/page"
	"loopquiz/reports/terminal"
)

// Bank is a set of questions to export.
type Bank struct {
	Title  string
	Groups iter.Seq[assignment.Group] // each of which the format can express. A writer goes through them once, and keeps none
	exercises.Lang
}

// Format is a kind of file that another tool imports.
type Format struct {
	Name    string
	Endings []string // those that the tool accepts
	Write   func(Bank, io.Writer) error
	Draws   bool // the tool can give each student one of a group's variants

	types []questionType // the best first
}

// Formats lists them all.
func Formats() []Format {
	return []Format{
		{Name: "moodle", Endings: []string{".xml"}, Write: Bank.moodle, Draws: true, types: moodleTypes},
		{Name: "qti", Endings: []string{".zip"}, Write: Bank.qti, Draws: true, types: qtiTypes},
		{Name: "anki", Endings: []string{".txt", ".tsv", ".csv"}, Write: Bank.anki, types: []questionType{flashCard}},
	}
}

// Check says why the format cannot express an exercise, if that is so. A card shows every order, and marks nothing.
func (f Format) Check(group assignment.Group, allowRaces bool) error {
	switch result := group.Questions[0].Keys[0].Result; {
	case !result.Complete:
		return i18n.Errorf("not every possible order is known")
	case slices.Contains(f.types, flashCard):
		return nil
	case result.Orders[0].Endless != nil:
		return i18n.Errorf("it never ends, so it has no one right answer to type")
	case len(result.Orders) > 1 && !allowRaces:
		return i18n.Errorf("it has %d possible orders, and the tool marks against one. --allow-races asks for any of them", len(result.Orders))
	case typeFor(group, f.types) == inexpressible:
		return i18n.Errorf("no misconception gives a wrong option for it, and its output cannot be typed on one line")
	}
	return nil
}

// NeedsOptions reports whether the format would ask about a program by multiple choice, if it had wrong options.
func (f Format) NeedsOptions(key *grader.Key) bool {
	return slices.Contains(f.types, fullChoice) && (f.types[0] != ordering || !isOrderable(key))
}

// isOrderable wants four lines, of which a shuffle is right once in 24 times.
func isOrderable(key *grader.Key) bool {
	return key.Result.Single() && len(key.Usual()) >= 4 && distinguishable(key.Usual())
}

type questionType int

const (
	inexpressible questionType = iota
	ordering
	fullChoice // with at least two wrong options
	shortAnswer
	anyChoice
	flashCard
)

// typeFor is the first type that can express every variant, so that all students are asked alike.
func typeFor(group assignment.Group, types []questionType) questionType {
	for _, t := range types {
		if !slices.ContainsFunc(group.Questions, func(q *assignment.Worked) bool { return !t.fits(q) }) {
			return t
		}
	}
	return inexpressible
}

func (t questionType) fits(q *assignment.Worked) bool {
	switch t {
	case ordering:
		return isOrderable(q.Keys[0])
	case fullChoice:
		return len(q.Options) > 2
	case anyChoice:
		return len(q.Options) > 1
	case shortAnswer:
		return spellings(q) != nil
	}
	return false
}

// distinguishable reports whether a student can tell every line from every other.
func distinguishable(lines []string) bool {
	seen := map[string]bool{"": true}
	for _, line := range lines {
		look := strings.Join(strings.Fields(line), " ")
		if seen[look] {
			return false
		}
		seen[look] = true
	}
	return true
}

// spellings are the ways to type a right answer on one line, or nil if that would be ambiguous or a chore.
// Both tools ignore letter case and compare the rest exactly.
func spellings(q *assignment.Worked) []string {
	const longest, mostOrders = 200, 24
	orders := q.Keys[0].Result.Orders
	var list []string
	folded := map[string]string{}
	for _, order := range orders {
		if slices.ContainsFunc(order.Entries, func(e trace.Entry) bool { return len(e.Readings)+len(e.Also) > 0 || e.Browser != "" }) {
			return nil // an elapsed time or an object has many right spellings
		}
		for _, line := range order.Lines {
			other, seen := folded[strings.ToLower(line)]
			if seen && other != line || line == "" || line != strings.TrimSpace(terminal.Clean(line)) || strings.ContainsAny(line, ",，") {
				return nil
			}
			folded[strings.ToLower(line)] = line
		}
		separators := []string{", ", ",", "，"}
		if !strings.Contains(strings.Join(order.Lines, ""), " ") {
			separators = append(separators, " ")
		}
		for _, separator := range separators {
			list = append(list, cmp.Or(strings.Join(order.Lines, separator), grader.Nothing))
		}
	}
	if len(orders) > mostOrders || len(list[0]) > longest {
		return nil
	}
	return slices.Compact(list)
}

// name is for the teacher's list of questions. Students do not see it.
func (b Bank) name(group assignment.Group) string {
	name := group.Exercise.ID
	if title := group.Exercise.Text(b.Lang).Title; title != "" {
		name += ": " + title
	}
	return terminal.Clean(name)
}

// numbered tells a variant's name or id from those of the rest of its group.
func numbered(name string, group assignment.Group, variant int) string {
	if len(group.Questions) == 1 {
		return name
	}
	return name + " #" + strconv.Itoa(variant+1)
}

func tags(q *assignment.Worked) []string {
	list := []string{"loopquiz", q.Model.ID}
	if q.Exercise.Topic != "" {
		list = append(list, strings.Join(strings.Fields(q.Exercise.Topic), "-"))
	}
	if q.Exercise.Level > 0 {
		list = append(list, "level-"+strconv.Itoa(q.Exercise.Level))
	}
	return list
}

// prompt is the question as HTML. The tools strip style sheets, so it uses none.
func (b Bank) prompt(q *assignment.Worked, t questionType) string {
	ask := b.T("What does this program print?")
	switch t {
	case ordering:
		ask = b.T("Put the lines in the order in which the program prints them.")
	case fullChoice, anyChoice:
		ask = b.T("Which of these can the program print?")
	case shortAnswer:
		ask = b.T("What does this program print? Type the lines in order, with a comma between them. If it prints nothing, type %s.", grader.Nothing)
	}
	lines := highlight.Lines(q.Program())
	listing := make([]string, len(lines))
	for i, line := range lines {
		listing[i] = terminal.Pad(strconv.Itoa(i+1), len(strconv.Itoa(len(lines)))+2) + terminal.Clean(line.Text())
	}
	setting := page.Setting(page.ModelName(q.Model, b.Lang), q.Exercise.Program, b.Lang)
	return "<p><strong>" + html.EscapeString(setting) + "</strong> · " + html.EscapeString(page.AskAbout(ask, q.Exercise.Program, b.Lang)) + "</p>" + preformatted(listing)
}

func preformatted(lines []string) string {
	return `<pre style="text-align: left">` + html.EscapeString(strings.Join(lines, "\n")) + "</pre>"
}

func (b Bank) output(lines []string) string { return preformatted(page.Output(lines, b.Lang)) }

// feedback gives every right answer, and then explains.
func (b Bank) feedback(q *assignment.Worked) string {
	var text strings.Builder
	for i, order := range q.Keys[0].Result.Orders {
		label := b.T("Output")
		if order.Rare {
			label = b.T("or, rarely")
		} else if i > 0 {
			label = b.T("or")
		}
		text.WriteString("<p><strong>" + label + "</strong></p>" + preformatted(page.OrderLines(order, b.Lang)))
	}
	return text.String() + prose(q.Explanation(b.Lang))
}

func prose(markdown string) string { return strings.TrimSpace(string(page.Markdown(markdown))) }
