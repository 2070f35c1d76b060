package marks

import (
	"embed"
	"html/template"
	"io"
	"math"
	"strconv"

	"loopquiz/classroom"
	"loopquiz/exercises/misconception"
	"loopquiz/internal/i18n"
	"loopquiz/reports/page"
	"loopquiz/reports/terminal"
)

var (
	//go:embed pages/*.html
	pages embed.FS
	//go:embed pages/report.css
	reportCSS template.CSS
)

// render writes one HTML file with no script and nothing to load.
func render[Data any](w io.Writer, lang i18n.Lang, name string, data Data) error {
	layout, err := template.New(name).Funcs(template.FuncMap{
		"clean": terminal.Clean, "points": classroom.Points, "score": score, "percent": percent, "cells": cells,
		"lang":   func() i18n.Lang { return lang },
		"css":    func() template.CSS { return reportCSS },
		"status": func(status classroom.Status) string { return statusName(lang, status) },
		"about":  func(r *classroom.Result) []string { return onResult(lang, r) },
	}).ParseFS(pages, "pages/"+name, "pages/frame.html")
	if err != nil {
		return err
	}
	return layout.Execute(w, data)
}

func percent(share float64) string { return strconv.Itoa(int(math.Round(100*share))) + "%" }

func belief(lang i18n.Lang, id misconception.ID) template.HTML {
	return page.Markdown(lang.Say(misconception.Of(id).Belief))
}

// words are the pages' fixed texts.
type words struct {
	Report, Reteach, NoLesson, Believed, Really, Marks, MarksNote, ByQuestion, Right, Partly, Wrong, Blank string
	Question, AllRight, MeanShare, Mistake, Misconceptions, MisconceptionsNote, Attention, Students        string
	Student, Status, Score, Groups, GroupsNote, TermReport, Trends, TrendsNote, Total                      string
}

func wordsIn(l i18n.Lang) words {
	return words{
		Report: l.T("Class report"), Reteach: l.T("What to reteach"), NoLesson: l.T("No wrong answer follows from a known misconception."),
		Believed: l.T("They expect"), Really: l.T("It prints"),
		Marks: l.T("Spread of marks"), MarksNote: l.T("Students, by their share of the points"),
		ByQuestion: l.T("Success by question"), Right: l.T("right"), Partly: l.T("partly right"), Wrong: l.T("wrong"), Blank: l.T("not answered"),
		Question: l.T("Question"), AllRight: l.T("Fully right"), MeanShare: l.T("Points earned"), Mistake: l.T("Commonest mistaken belief"),
		Misconceptions: l.T("Commonest misconceptions"), MisconceptionsNote: l.T("Students with a mistake that the belief predicts"),
		Attention: l.T("Needs attention"), Students: l.T("Students"),
		Student: l.T("Student"), Status: l.T("Status"), Score: l.T("Score"), Total: l.T("Total"),
		Groups: l.T("Wrong answers, grouped"), GroupsNote: l.T("To give a whole group full points, copy its row into your adjustments, write your reason, and grade with --adjust."),
		TermReport: l.T("Term report"), Trends: l.T("How each misconception rose or fell"),
		TrendsNote: l.T("The share of the graded students who showed it, in each assignment whose questions could show it."),
	}
}
