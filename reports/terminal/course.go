package terminal

import (
	"strings"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises"
)

// Chapter is a topic with some of its exercises.
type Chapter struct {
	Topic     exercises.Topic
	Exercises []*exercises.Exercise
}

// Contents lists exercises under their topics, one a line.
func (p *Printer) Contents(chapters []Chapter) {
	count := 0
	for _, chapter := range chapters {
		p.Line(p.Bold(Clean(chapter.Topic.Title)), "  ", p.Faint("--topic "+Clean(chapter.Topic.ID)))
		var rows [][]string
		for _, e := range chapter.Exercises {
			rows = append(rows, []string{p.Accent(Clean(e.ID)), p.Faint(p.T("level %d", e.Level)), Clean(e.Text(p.Lang).Title)})
		}
		p.Table("  ", rows)
		p.Line()
		count += len(rows)
	}
	p.Line(p.N(count, "%d exercise. To see it: loopquiz show ID", "%d exercises. To see one: loopquiz show ID"))
}

// Topic writes the lesson that opens a topic.
func (p *Printer) Topic(topic exercises.Topic) {
	p.Line(p.Bold(Clean(topic.Title)))
	p.Line()
	if topic.Lesson == "" {
		p.Line(p.T("This topic has no lesson."))
		return
	}
	p.Markdown(topic.Lesson)
}

// Exercise writes a program and what is asked about it, and nothing that gives the answer away.
func (p *Printer) Exercise(e *exercises.Exercise) {
	if title := e.Text(p.Lang).Title; title != "" {
		p.Line(p.Bold(Clean(title)))
	}
	facts := []string{e.ID}
	if e.Topic != "" {
		facts = append(facts, e.Topic, p.T("level %d", e.Level), strings.Join(model.IDs(e.Models), ", "))
	}
	p.Line(p.Faint(Clean(strings.Join(facts, " · "))))
	p.Line()
	if e.Ask.WantsCode() {
		p.Markdown(e.Text(p.Lang).Statement)
		p.Line()
	}
	p.Source(e.Program)
	p.Line()
	switch e.Ask {
	case exercises.AskWrite, exercises.AskFix:
		p.Markdown(p.T("`loopquiz quiz %s` writes this file for you, and `loopquiz check %[1]s --code FILE` checks your code.", e.ID))
	case exercises.AskCompare:
		p.Paragraph("", p.T("What does it print in %s, and what in %s?", e.Models[0].ID, e.Models[1].ID))
	case exercises.AskRace:
		p.Paragraph("", p.T("It has more than one ordinary order. What are they?"))
	default:
		p.Paragraph("", p.T("What does it print?"))
	}
}

// Solution writes the solution of a task.
func (p *Printer) Solution(task *exercises.Exercise) {
	p.Line(p.Bold(p.T("One solution")))
	p.Source(engine.Program{Name: task.Program.Name, Source: task.Task.Solution})
}

// Section writes a hint or an explanation under its heading.
func (p *Printer) Section(heading, text string) {
	p.Line()
	p.Line(p.Bold(heading))
	if text == "" {
		text = p.T("This exercise has none.")
	}
	p.Markdown(text)
}

// Checkup writes each problem on one line, in the form that editors can jump from, and then their number.
func (p *Printer) Checkup(name string, checkup exercises.Checkup) {
	for _, problem := range checkup.Problems {
		p.Line(p.Bold(Clean(problem.Place())), ": ", Clean(p.Say(problem.Message)))
	}
	for _, warning := range checkup.Warnings {
		p.Line(p.Bold(Clean(warning.Place())), ": ", p.Note(p.T("warning: %s", Clean(p.Say(warning.Message)))))
	}
	name, size := Clean(name), p.N(checkup.Exercises, "%d exercise", "%d exercises")
	if count := len(checkup.Problems); count > 0 {
		p.Line(p.Bad(p.N(count, "%d problem in %s (%s).", "%d problems in %s (%s).", name, size)))
		return
	}
	p.Line(p.Good(p.T("No problems in %s (%s).", name, size)))
}
