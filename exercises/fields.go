package exercises

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"loopquiz/engine/model"
	"loopquiz/exercises/misconception"
	"loopquiz/internal/i18n"
	"loopquiz/internal/suggest"
)

// Format is the version of the pack format that this program writes. It reads the earlier ones too.
const Format = 2

// field is one "name: value" of a YAML mapping. A value is a word or a list of words.
type field struct {
	name  string
	words []string
	file  string
	line  int
	found *problems
}

func (f field) report(kind ProblemKind, message i18n.Message) {
	f.found.add(f.file, f.line, kind, message)
}

func (f field) reject(message i18n.Message) { f.report(Malformed, message) }

// choices returns the field's words that are among the allowed ones, each once, and rejects the rest.
func (f field) choices(allowed []string) []string {
	var chosen []string
	for _, word := range f.words {
		switch i := indexFold(allowed, word); {
		case i < 0:
			f.reject(i18n.M("%s cannot be %q. Did you mean %s? It can be: %s", f.name, word, suggest.Nearest(word, allowed), strings.Join(allowed, ", ")))
		case !slices.Contains(chosen, allowed[i]):
			chosen = append(chosen, allowed[i])
		}
	}
	return chosen
}

// choice returns the value of a field that has only one, or "" if that is not allowed.
func (f field) choice(allowed ...string) string {
	if i := indexFold(allowed, strings.Join(f.words, " ")); i >= 0 {
		return allowed[i]
	}
	f.reject(i18n.M("%s takes one of: %s", f.name, strings.Join(allowed, ", ")))
	return ""
}

func indexFold(list []string, word string) int {
	return slices.IndexFunc(list, func(item string) bool { return strings.EqualFold(item, word) })
}

// parseYAML parses each text once. Many exercises have the same front matter, and parsing is most of the cost of reading one.
func (b *Bank) parseYAML(text string) (*yaml.Node, error) {
	if document, ok := b.parsed.Load(text); ok {
		return document.(*yaml.Node), nil
	}
	document := new(yaml.Node)
	if err := yaml.Unmarshal([]byte(text), document); err != nil {
		return nil, err
	}
	b.parsed.Store(text, document)
	return document, nil
}

// readFields reads a YAML mapping whose text begins at the first line of a file.
func (b *Bank) readFields(file, text string, known []string, found *problems) []field {
	document, err := b.parseYAML(text)
	if err != nil {
		line, reason := splitYAMLError(err)
		found.add(file, line, Malformed, i18n.M("this is not valid YAML: %v", reason))
		return nil
	}
	if len(document.Content) == 0 || document.Content[0].Tag == "!!null" {
		return nil
	}
	mapping := document.Content[0]
	if mapping.Kind != yaml.MappingNode {
		found.add(file, mapping.Line, Malformed, i18n.M("write each field as \"name: value\", with a plain colon and a space"))
		return nil
	}
	var fields []field
	for pair := range slices.Chunk(mapping.Content, 2) {
		f := field{name: strings.ToLower(pair[0].Value), words: words(pair[1]), file: file, line: pair[0].Line, found: found}
		switch {
		case !slices.Contains(known, f.name):
			f.report(UnknownField, i18n.M("unknown field %q. The fields are: %s", pair[0].Value, strings.Join(known, ", ")))
		case slices.ContainsFunc(fields, func(earlier field) bool { return earlier.name == f.name }):
			f.reject(i18n.M("the field %s is given twice", f.name))
		default:
			fields = append(fields, f)
		}
	}
	return fields
}

// words reads "a, b" as it reads "[a, b]".
func words(value *yaml.Node) []string {
	list := strings.FieldsFunc(value.Value, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",，、", r) })
	for _, item := range value.Content {
		list = append(list, words(item)...)
	}
	return list
}

// splitYAMLError takes the line number out of the parser's message, the only place that has it.
func splitYAMLError(err error) (line int, reason error) {
	text := strings.TrimPrefix(err.Error(), "yaml: ")
	if _, err := fmt.Sscanf(text, "line %d:", &line); err == nil {
		_, text, _ = strings.Cut(text, ": ")
	}
	return line, errors.New(text)
}

var exerciseFields = []string{"level", "models", "ask", "teaches", "mends"}

// set applies one field of the front matter.
func (e *Exercise) set(f field) {
	switch f.name {
	case "level":
		if level, err := strconv.Atoi(f.choice("1", "2", "3")); err == nil {
			e.Level = level
		}
	case "models":
		for _, id := range f.choices(model.IDs(model.All)) {
			e.Models = append(e.Models, model.ByID(id))
		}
	case "ask":
		if ask := f.choice(string(AskOrder), string(AskCompare), string(AskRace), string(AskWrite), string(AskFix)); ask != "" {
			e.Ask = Ask(ask)
		}
	case "teaches":
		e.Teaches = f.misconceptions()
	case "mends":
		e.Mends = f.misconceptions()
	}
}

func (f field) misconceptions() []misconception.ID {
	var list []misconception.ID
	for _, id := range f.choices(asStrings(slices.Sorted(slices.Values(misconception.IDs())))) {
		list = append(list, misconception.ID(id))
	}
	return list
}

func asStrings(list []misconception.ID) []string {
	ids := make([]string, len(list))
	for i, id := range list {
		ids[i] = string(id)
	}
	return ids
}

// settings are the fields of pack.yaml.
type settings struct {
	format    int
	languages []i18n.Lang // those that the pack is meant to have
}

// readSettings reads pack.yaml. It stops at a format that is too new.
func (b *Bank) readSettings(found *problems) settings {
	s := settings{format: 1, languages: []i18n.Lang{i18n.English, i18n.Chinese}}
	if b.settings == "" {
		return s
	}
	text, _ := b.readText(b.settings, found)
	var wrong problems
	for _, f := range b.readFields(b.shown(b.settings), text, []string{"format", "languages"}, &wrong) {
		if f.name == "languages" {
			chosen := f.choices([]string{string(i18n.English), string(i18n.Chinese)})
			s.languages = slices.DeleteFunc(s.languages, func(l i18n.Lang) bool { return chosen != nil && !slices.Contains(chosen, string(l)) })
			continue
		}
		// A newer pack may have fields that we do not know, so its version is all that is worth saying.
		if s.format, _ = strconv.Atoi(strings.Join(f.words, "")); s.format > Format {
			found.add(f.file, f.line, Malformed, i18n.M("this pack has format %d and needs a newer loopquiz; this one reads format %d", s.format, Format))
			return s
		}
		f.choice("1", "2")
	}
	*found = append(*found, wrong...)
	return s
}
