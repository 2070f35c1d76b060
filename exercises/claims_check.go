package exercises

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/internal/i18n"
)

// subject is a program under some models: an exercise as it stands, or as a claim's conditions change it.
type subject struct {
	program engine.Program
	models  []*model.Model
	// loose is for prose that speaks of several models or orders, so that a mere mention need fit only one.
	loose bool
}

// checkClaims runs what the prose says about output. In a lesson or a card, about has no program.
// A pack of format 1 was written before mere mentions of an order were checked.
func (b *Bank) checkClaims(e *engine.Engine, paths prosePaths, about subject, format int) problems {
	var found problems
	for _, name := range []string{paths.english, paths.chinese} {
		if name == "" {
			continue
		}
		prose, _ := b.readText(name, new(problems))
		for _, c := range claimsIn(prose) {
			if c.verb == mentioned && (format < 2 || c.source == "" && about.program.Source == "") {
				continue
			}
			if err := c.check(e, about); err != nil {
				found.add(b.shown(name), c.line, FalseClaim, i18n.M("%v", err))
			}
		}
	}
	return found
}

func (c claim) check(e *engine.Engine, about subject) error {
	if c.source != "" && (c.verb != mentioned || about.program.Source == "") {
		about.program = engine.Program{Name: "example.js", Source: c.source, Trusted: about.program.Trusted}
		if about.models == nil {
			about.models, about.loose = suitableModels(e, about.program), true
		}
	}
	if about.program.Source == "" {
		return i18n.Errorf("this claim is about no program: put a block of js above it")
	}
	about, err := about.under(c.conditions)
	if err != nil {
		return err
	}
	var firstFailure error
	for _, m := range about.models {
		result, err := e.Explore(about.program, m)
		if err == nil && !c.holds(result) {
			err = i18n.Errorf("the text says %s, but under %s it prints %s. If it means another runtime or a changed program, make it a claim with a condition", spans(c.labels), m.ID, spans(result.Orders[0].Lines))
		}
		if err == nil && c.verb == mentioned && about.loose {
			return nil
		}
		firstFailure = cmp.Or(firstFailure, err)
	}
	return firstFailure
}

func (c claim) holds(result engine.Result) bool {
	labels := c.labels
	if c.verb == mentioned {
		labels = slices.DeleteFunc(slices.Clone(labels), func(label string) bool { return !hasInOrder(result.Orders[0], label) })
	}
	holdsOf := func(order engine.Order) bool {
		switch c.verb {
		case printsExactly:
			return hasInOrder(order, labels...) && len(labels) >= len(order.Lines)
		case neverPrints:
			return !slices.ContainsFunc(labels, func(label string) bool { return hasInOrder(order, label) })
		}
		return hasInOrder(order, labels...)
	}
	if c.verb == mayPrint || c.verb == mentioned {
		return slices.ContainsFunc(result.Orders, holdsOf)
	}
	return !slices.ContainsFunc(result.Ordinary(), func(order engine.Order) bool { return !holdsOf(order) })
}

// hasInOrder takes each label in the notation of any console.
func hasInOrder(order engine.Order, labels ...string) bool {
	for _, entry := range order.Entries {
		notations := append([]string{entry.Text, entry.Shown()}, entry.Also...)
		if len(labels) > 0 && slices.ContainsFunc(notations, func(text string) bool { return oneLine(text) == labels[0] }) {
			labels = labels[1:]
		}
	}
	return len(labels) == 0
}

func spans(lines []string) string { return "`" + strings.Join(lines, "`, `") + "`" }

// under applies a claim's conditions: the id of a model, "without line 4", "without lines 4-6", or "OLD → NEW".
func (s subject) under(conditions []string) (subject, error) {
	var named []*model.Model
	for _, condition := range conditions {
		old, replacement, isEdit := strings.Cut(condition, "→")
		old, replacement = strings.TrimSpace(old), strings.TrimSpace(replacement)
		lines := strings.Split(s.program.Source, "\n")
		switch first, last := lineRange(condition); {
		case model.ByID(condition) != nil:
			named = append(named, model.ByID(condition))
		case 0 < first && first <= last && last <= len(lines):
			clear(lines[first-1 : last])
			s.program.Source = strings.Join(lines, "\n")
		case isEdit && old != "" && strings.Contains(s.program.Source, old):
			s.program.Source = strings.ReplaceAll(s.program.Source, old, replacement)
		default:
			return s, i18n.Errorf("%q is no condition here. Write a model, \"without line 4\", \"without lines 4-6\", or \"OLD → NEW\" with text that the program has", condition)
		}
	}
	if named != nil {
		s.models = named
	}
	return s, nil
}

func lineRange(condition string) (first, last int) {
	if _, err := fmt.Sscanf(condition, "without line %d", &first); err == nil {
		return first, first
	}
	_, _ = fmt.Sscanf(condition, "without lines %d-%d", &first, &last) // zeros are no range
	return first, last
}
