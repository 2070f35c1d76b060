// Package model lists the runtimes that the engine reproduces, and the policies under which it departs from them.
// A model is a row of traits over one of two event loops.
package model

import (
	"slices"
	"strings"
)

// Host names one of the two event loops.
type Host string

// The two hosts.
const (
	HostBrowser Host = "browser"
	HostNode    Host = "node"
)

// Model is one runtime, or a name for several. It is plain data: the engine runs any row that it is given.
type Model struct {
	ID      string
	Name    string // such as "Node 8"
	Version string // the release that the traits were measured on
	Host    Host

	// Members are the runtimes that the model stands for, the usual one first.
	// A model with members prints whatever they can.
	Members []*Model

	Language LanguageTraits
	Promises PromiseTraits
	Node     NodeTraits
	Library  LibraryTraits
	Browser  BrowserTraits

	Policy Policy // how it departs from every real runtime; zero in the rows below
}

// The runtimes.
var (
	Chromium = &Model{
		ID: "chromium", Name: "Chromium", Version: "156", Host: HostBrowser,
		Language: chromiumLanguage, Promises: currentPromises, Browser: chromiumLoop,
	}
	Firefox = &Model{
		ID: "firefox", Name: "Firefox", Version: "153", Host: HostBrowser,
		Language: firefoxLanguage, Promises: currentPromises, Browser: firefoxLoop,
	}
	Node8 = &Model{
		ID: "node8", Name: "Node 8", Version: "8.10", Host: HostNode,
		Language: node8Language, Promises: node8Promises, Node: node8Loop, Library: node8Library,
	}
	Node10 = &Model{
		ID: "node10", Name: "Node 10", Version: "10.22", Host: HostNode,
		Language: node10Language, Promises: node10Promises, Node: node10Loop, Library: node10Library,
	}
	Node11 = &Model{
		ID: "node11", Name: "Node 11", Version: "11.14", Host: HostNode,
		Language: node11Language, Promises: node10Promises, Node: node11Loop, Library: node11Library,
	}
	Node22 = &Model{
		ID: "node22", Name: "Node 22", Version: "22.22", Host: HostNode,
		Language: node22Language, Promises: node22Promises, Node: node22Loop, Library: node22Library,
	}
	Node24 = &Model{
		ID: "node24", Name: "Node 24", Version: "24.16", Host: HostNode,
		Language: node24Language, Promises: currentPromises, Node: node24Loop, Library: node24Library,
	}
	Node26 = &Model{
		ID: "node26", Name: "Node 26", Version: "26.10", Host: HostNode,
		Language: node26Language, Promises: currentPromises, Node: node26Loop, Library: node26Library,
	}
)

// The models that stand for a family of runtimes.
var (
	Browser = family("browser", "Browser", Chromium, Firefox)
	Node    = family("node", "Node 11+", Node26)
)

// Main are the models that people see by default.
var Main = []*Model{Browser, Node, Node8}

// All are all the models, the main ones first.
var All = []*Model{Browser, Node, Node8, Chromium, Firefox, Node10, Node11, Node22, Node24, Node26}

// family shows the traits of its first member.
func family(id, name string, members ...*Model) *Model {
	m := *members[0]
	m.ID, m.Name, m.Members = id, name, members
	return &m
}

// changed gives a row of traits as its differences from another.
func changed[Traits any](traits Traits, change func(*Traits)) Traits {
	change(&traits)
	return traits
}

// ByID returns nil for an id that no model has.
func ByID(id string) *Model {
	if i := slices.IndexFunc(All, func(m *Model) bool { return m.ID == id }); i >= 0 {
		return All[i]
	}
	return nil
}

// IDs returns the id of each model.
func IDs(models []*Model) []string {
	ids := make([]string, len(models))
	for i, m := range models {
		ids[i] = m.ID
	}
	return ids
}

// Runtimes are the members of the model, or the model itself.
func (m *Model) Runtimes() []*Model {
	if m.Members != nil {
		return m.Members
	}
	return []*Model{m}
}

// With returns a copy of the model that has been changed, as has each of its members.
func (m *Model) With(change func(*Model)) *Model {
	copied := *m
	copied.Members = nil
	change(&copied)
	for _, member := range m.Members {
		copied.Members = append(copied.Members, member.With(change))
	}
	return &copied
}

// Major is the first number of Version, to name the runtime by. Code that depends on a difference asks for its trait.
func (m *Model) Major() string {
	major, _, _ := strings.Cut(m.Version, ".")
	return major
}
