package terminal

import (
	"slices"
	"strconv"
	"strings"

	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

// ModelRecord is one line of `models --json`.
type ModelRecord struct {
	ID         string     `json:"id"`
	Host       model.Host `json:"host"`
	Main       bool       `json:"main"`
	Reproduces string     `json:"reproduces"`
	Traits     []string   `json:"traits"`
}

// DescribeModel says what a model reproduces and what sets it apart.
func DescribeModel(lang exercises.Lang, m *model.Model) ModelRecord {
	record := ModelRecord{ID: m.ID, Host: m.Host, Main: slices.Contains(model.Main, m), Reproduces: reproduces(lang, m), Traits: []string{}}
	for _, trait := range traitsOf(m.Host) {
		var values []string
		for _, runtime := range m.Runtimes() {
			values = append(values, trait.value(lang, runtime))
		}
		record.Traits = append(record.Traits, lang.Say(trait.name)+": "+strings.Join(slices.Compact(values), "/"))
	}
	return record
}

func reproduces(lang i18n.Lang, m *model.Model) string {
	switch {
	case m == model.Browser:
		return lang.T("whatever Chromium or Firefox can print, Chromium's order first")
	case m == model.Node:
		return lang.T("Node 11 and later, as Node %s prints it", m.Version)
	case m.Host == model.HostNode:
		return "Node " + m.Version
	}
	return m.Name + " " + m.Version
}

// Models lists the models, and then the traits of each host's runtimes in a table.
func (p *Printer) Models() {
	var rows [][]string
	for _, m := range model.All {
		rows = append(rows, []string{p.Accent(m.ID), reproduces(p.Lang, m)})
	}
	p.Table("", rows)
	for _, host := range []model.Host{model.HostNode, model.HostBrowser} {
		rows = [][]string{{""}}
		traits := traitsOf(host)
		for _, trait := range traits {
			rows = append(rows, []string{p.Say(trait.name)})
		}
		for _, m := range runtimesOf(host) {
			rows[0] = append(rows[0], p.Bold(m.ID))
			for i, trait := range traits {
				rows[i+1] = append(rows[i+1], trait.value(p.Lang, m))
			}
		}
		p.Line()
		p.Table("", rows)
	}
}

func runtimesOf(host model.Host) []*model.Model {
	return slices.DeleteFunc(slices.Clone(model.All), func(m *model.Model) bool { return m.Host != host || m.Members != nil })
}

type trait struct {
	name  i18n.Message
	value func(i18n.Lang, *model.Model) string
}

func flagTrait(name i18n.Message, has func(*model.Model) bool) trait {
	return trait{name, func(lang i18n.Lang, m *model.Model) string {
		if has(m) {
			return lang.T("yes")
		}
		return lang.T("no")
	}}
}

func countTrait(name i18n.Message, of func(*model.Model) int) trait {
	return trait{name, func(_ i18n.Lang, m *model.Model) string { return strconv.Itoa(of(m)) }}
}

func traitsOf(host model.Host) []trait {
	if host == model.HostBrowser {
		return []trait{
			countTrait(i18n.M("nested timers before the 4 ms minimum"), func(m *model.Model) int { return m.Browser.UnclampedDepth }),
			flagTrait(i18n.M("an interval keeps to its first grid"), func(m *model.Model) bool { return m.Browser.IntervalsKeepGrid }),
			flagTrait(i18n.M("an overdue timer beats a new zero timer"), func(m *model.Model) bool { return m.Browser.TimersJoinMidTask }),
			flagTrait(i18n.M("tasks run after a slow script, before the next"), func(m *model.Model) bool { return m.Browser.ParserYields }),
			flagTrait(i18n.M("a zero timer beats DOMContentLoaded"), func(m *model.Model) bool { return m.Browser.QueuesContentLoaded }),
			flagTrait(i18n.M("window messages wait until the page has loaded"), func(m *model.Model) bool { return m.Browser.HoldsMessagesUntilLoad }),
			flagTrait(i18n.M("a still page starts a frame at once"), func(m *model.Model) bool { return m.Browser.EagerFirstFrame }),
		}
	}
	return []trait{
		flagTrait(i18n.M("microtasks after each timer"), func(m *model.Model) bool { return m.Node.DrainsEachCallback }),
		countTrait(i18n.M("rounds to await a settled promise"), func(m *model.Model) int {
			if m.Promises.AwaitWraps && !m.Promises.AdoptsSettled {
				return 3
			}
			return 1
		}),
		flagTrait(i18n.M("adopts a settled promise at once"), func(m *model.Model) bool { return m.Promises.AdoptsSettled }),
		flagTrait(i18n.M("unhandled rejection is fatal"), func(m *model.Model) bool { return m.Node.RejectionIsFatal }),
		flagTrait(i18n.M("interval counts from its end"), func(m *model.Model) bool { return m.Node.IntervalFromEnd }),
		flagTrait(i18n.M("timers run at the end of a turn"), func(m *model.Model) bool { return m.Node.TimersEndTurn }),
		countTrait(i18n.M("turns that readFile needs"), func(m *model.Model) int { return m.Node.ReadTurns }),
	}
}
